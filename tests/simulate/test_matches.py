from collections import Counter
from decimal import Decimal

import pytest

from etl_lessons import cricsheet
from etl_lessons.simulate.matches import TRAPS, match, season, transfers, write_matches


def balls(innings):
    return [ball for over in innings["overs"] for ball in over["deliveries"]]


def score(innings):
    return sum(ball["runs"]["total"] for ball in balls(innings))


def opener(one):
    """The first batter's id, name, runs and balls."""
    faced = balls(one["innings"][0])
    name = faced[0]["batter"]
    runs = [ball["runs"]["batter"] for ball in faced if ball["batter"] == name]
    return one["info"]["registry"]["people"][name], name, sum(runs), len(runs)


def test_the_seed_decides_the_season():
    assert season(1, 3, overs=1) == season(1, 3, overs=1) != season(2, 3, overs=1)


def test_matches_follow_the_laws():
    for one in season(5, 24).values():
        first, second = one["innings"]
        winner = max(first, second, key=score)["team"]
        assert score(first) != score(second) and one["info"]["outcome"]["winner"] == winner
        for innings in one["innings"]:
            gone = set()
            for ball in balls(innings):
                assert len({ball["batter"], ball["non_striker"]} - gone) == 2
                gone |= {wicket["player_out"] for wicket in ball.get("wickets", [])}
            for over in innings["overs"][:-1]:
                extras = [set(ball.get("extras", {})) for ball in over["deliveries"]]
                assert sum(not kinds & {"wides", "noballs"} for kinds in extras) == 6


def test_a_plain_match_has_only_the_planted_extras():
    one = match(3, plain=True, traps=["wide", "bye"])
    extras = [kind for i in one["innings"] for ball in balls(i) for kind in ball.get("extras", {})]
    assert sorted(extras) == ["byes", "wides"]


@pytest.mark.parametrize("seed", range(25))
def test_every_trap_is_there_under_every_seed(seed):
    matches = season(seed, 4, overs=3, plain=True, traps=TRAPS)
    first, second, third, voided, replay, copy = matches.values()

    early = balls(first["innings"][0])
    extras = Counter(kind for ball in early for kind in ball.get("extras", {}))
    assert extras == {"wides": 1, "noballs": 1, "byes": 1, "legbyes": 1}
    kinds = {wicket["kind"] for ball in early for wicket in ball.get("wickets", [])}
    assert {"run out", "retired hurt", "retired out", "obstructing the field"} <= kinds

    assert opener(first)[2:] == opener(third)[2:] == (0, 3)
    assert opener(first)[0] == opener(third)[0] and opener(first)[1] != opener(third)[1]
    guest_id, guest, *figures = opener(second)
    assert figures == [1, 16]
    assert first["info"]["registry"]["people"][guest] != guest_id

    one, two, three, four = map(score, second["innings"])
    assert one == two and three > four > 0
    assert second["info"]["outcome"]["eliminator"] == second["innings"][2]["team"]
    assert third["info"]["outcome"] == {"result": "no result"}
    assert third["info"]["teams"][0] == first["info"]["teams"][0].split()[0] + " Royals"
    assert matches["1473495"] is voided and voided["info"]["teams"] == replay["info"]["teams"]
    assert copy == first and "city" not in first["info"] and first["info"]["season"] == "2025/26"


def test_the_pipeline_reads_a_trapped_season(tmp_path):
    path = write_matches(season(1, 4, overs=3, traps=TRAPS), tmp_path / "season.zip")
    run = cricsheet.run(path, season=2026)
    summary = run.summary
    assert (summary.records_out, summary.records_rejected, summary.records_duplicate) == (4, 1, 1)
    assert Decimal("6.25") in [row["strike_rate"] for row in run.table]


@pytest.mark.parametrize(
    "options", [{"overs": 2, "traps": "half_rate"}, {"traps": ["super_over", "no_result"]}]
)
def test_a_trap_that_cannot_be_planted_is_refused(options):
    with pytest.raises(ValueError, match=r"do not fit|cannot have both"):
        match(**options)


def test_each_transfer_is_to_another_team():
    teams, rows = {}, transfers(1, players=2, moves=30)
    for row in rows:
        assert teams.get(row["player_id"]) != row["team"]
        teams[row["player_id"]] = row["team"]
    assert len(teams) == 2 and len({row["joined_on"] for row in rows}) == 31
