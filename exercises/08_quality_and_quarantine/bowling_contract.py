"""Write a contract for bowling figures.

Write `bowling_contract()`. It returns a `pa.DataFrameSchema` that accepts a table only if it has
these four columns and no others:

| Column | Rule |
|---|---|
| `player_id` | text: `P` and then exactly three digits; no two rows share one |
| `team` | text; the only column that may have gaps |
| `balls` | `int`, from 1 to 24 |
| `wickets` | `int`, from 0 to 10, and no more than the row's `balls` |

The contract converts nothing, so the text `"3"` is not an `int`.

```pycon
>>> import pandas as pd
>>> table = pd.DataFrame({"player_id": ["P101"], "team": "Kites", "balls": 24, "wickets": 3})
>>> bowling_contract().validate(table)
  player_id   team  balls  wickets
0      P101  Kites     24        3
```
"""

import pandas as pd

from etl_lessons.practice import Exercise

from ._data import player_ids

exercise = Exercise(
    difficulty=2,
    hints=[
        "Which rules are about one column, and which need the whole table?",
        "`pa.Column` takes `unique` and `nullable`. There are `pa.Check.between` and "
        '`pa.Check.str_matches`, and the pattern `r"^P\\d{3}$"` fits a whole id.',
        "Give `pa.DataFrameSchema` a dict of four columns and `strict=True`. In its own `checks`, "
        "compare the two number columns of the table.",
    ],
    needs=["pandera.pandas"],
)


@exercise.starter
def bowling_contract(): ...


def two_bowlers(rng):
    """Good figures, in which the first bowler has bowled at least twelve balls."""
    columns = {"balls": [rng.randint(12, 23), 18], "wickets": [rng.randint(1, 4), 2]}
    return pd.DataFrame({"player_id": player_ids(rng, 2), "team": ["Kites", "Otters"], **columns})


def verdict(contract, table):
    from pandera.errors import SchemaError, SchemaErrors

    try:
        contract.validate(table)
    except (SchemaError, SchemaErrors):
        return "refused"
    return "accepted"


def verdicts(contract, table, *changes):
    """The first row under each change, and what the contract says of the table then."""
    seen = []
    for change in changes:
        changed = table.copy()
        changed.loc[0, list(change)] = list(change.values())
        seen.append(changed.iloc[0].to_dict() | {"verdict": verdict(contract, changed)})
    return pd.DataFrame(seen)


@exercise.check
def balls_run_from_1_to_24(bowling_contract, rng):
    """Each row shown was put in a good table, which your contract then accepted or refused."""
    changes = [{"balls": balls, "wickets": 0} for balls in (0, 1, 24, 25)]
    return verdicts(bowling_contract(), two_bowlers(rng), *changes)


@exercise.check
def wickets_run_from_0_to_10_and_need_a_ball_each(bowling_contract, rng):
    """Each row shown was put in a good table, which your contract then accepted or refused."""
    changes = [{"wickets": wickets} for wickets in (-1, 10, 11)]
    changes += [{"balls": 3, "wickets": 3}, {"balls": 3, "wickets": 4}]
    return verdicts(bowling_contract(), two_bowlers(rng), *changes)


@exercise.check
def an_id_has_one_form(bowling_contract, rng):
    """Each row shown was put in a good table, which your contract then accepted or refused."""
    changes = [{"player_id": key} for key in ("P999", "p999", "P99", "P9999", "XP999")]
    return verdicts(bowling_contract(), two_bowlers(rng), *changes)


@exercise.check
def only_the_team_may_be_missing_or_repeated(bowling_contract, rng):
    """Each row shown was put above another bowler. The last two repeat his team and his id."""
    table = two_bowlers(rng)
    repeats = [{name: table.loc[1, name]} for name in ("team", "player_id")]
    return verdicts(bowling_contract(), table, {"team": None}, {"player_id": None}, *repeats)


@exercise.check
def the_columns_and_their_types_are_fixed(bowling_contract, rng):
    contract, table = bowling_contract(), two_bowlers(rng)
    return {
        f"good figures for {table.loc[0, 'player_id']}": verdict(contract, table),
        "with a column too many": verdict(contract, table.assign(age=31)),
        "with no team column": verdict(contract, table.drop(columns="team")),
        "with numbers for teams": verdict(contract, table.assign(team=7)),
        "with text for balls": verdict(contract, table.astype({"balls": str})),
        "with floats for wickets": verdict(contract, table.assign(wickets=1.5)),
    }
