"""Work out batting averages.

**Goal.** Write one query that gives each player's batting average. In cricket, that is the player's
runs divided by the number of times that the player was *out*.

**Input.** The table `scores (match_id, player, runs, how_out)`, with one row for each player in
each match. `runs` is `NULL` if the player did not bat. `how_out` is a word such as `'caught'`, or
`NULL` if the player was not out.

**Output.** One row for each player, in any order: `player`, `matches`, `innings` and `average`.

**Rules.**

1. `matches` counts all the player's rows. `innings` counts those in which the player batted, even
   for 0 runs.
2. `average` is all the player's runs, divided by the times out. Keep the fraction, and do not
   round.
3. A player who was never out has an `average` of `NULL`.

For example, Asha makes 30 (caught), 10 (not out) and 5 (bowled), and once does not bat. Her row is
`Asha, 4, 3, 22.5`.
"""

from etl_lessons.practice import Exercise

from ._database import run
from ._season import PEOPLE, numbered

exercise = Exercise(
    difficulty=2,
    kind="sql",
    text="SELECT player\nFROM scores",
    hints=[
        "You need three different counts. Which column is `NULL` in the rows that each must skip?",
        "`count(column)` skips `NULL`. Multiply by `1.0` before you divide, to keep the fraction.",
        "Group by player. Count the rows, and count the runs. Divide the sum of the runs by the "
        "count of `how_out`.",
    ],
)


def averages(answer, rng, *careers):
    players = rng.sample(PEOPLE, len(careers))
    rows = [(who, *row) for who, career in zip(players, careers, strict=True) for row in career]
    table = "scores (match_id INT, player TEXT, runs INT, how_out TEXT)"
    return run(answer, {table: numbered(rows)})


@exercise.check
def the_average_keeps_its_fraction(batting_averages_sql, rng):
    """One player is out three times, and the runs do not divide by three."""
    runs = 3 * rng.randint(5, 30)
    return averages(
        batting_averages_sql,
        rng,
        [(runs, "caught"), (runs, "caught"), (1, "bowled")],
        [(7, "bowled")],
    )


@exercise.check
def not_out_adds_runs_but_no_out(batting_averages_sql, rng):
    """The player bats three times, and is out twice."""
    return averages(
        batting_averages_sql, rng, [(rng.randint(20, 90), "caught"), (11, None), (5, "run out")]
    )


@exercise.check
def did_not_bat_is_not_the_same_as_0_runs(batting_averages_sql, rng):
    """The player does not bat in one match, and is out for 0 in another."""
    return averages(
        batting_averages_sql, rng, [(rng.randint(20, 90), "caught"), (None, None), (0, "bowled")]
    )


@exercise.check
def never_out_gives_no_average(batting_averages_sql, rng):
    """One player is never out, and another never bats."""
    return averages(
        batting_averages_sql, rng, [(rng.randint(20, 90), None), (4, None)], [(None, None)]
    )
