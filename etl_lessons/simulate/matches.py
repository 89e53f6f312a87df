"""Cricket matches in Cricsheet's JSON format, between invented teams.

    one = match(rng, overs=2, plain=True, traps=["wide"])     # a dict: meta, info, innings
    all_of_them = season(7, matches=56, traps=TRAPS)          # {match id: match}
    write_matches(all_of_them, "season.zip")                  # or a folder

Traps for `match` or `season`. Each of the first eight is one delivery early in the first innings:

    wide           `extras: {"wides": 1}`: not a ball faced, and not one of the over's six
    no_ball        `extras: {"noballs": 1}`, hit for 4: a ball faced, but not one of the six
    bye, leg_bye   `extras: {"byes": 1}`, `{"legbyes": 1}`: neither batter's nor bowler's runs
    run_out        of the non-striker, as every run-out here is; not the bowler's wicket
    retired_hurt, retired_out, obstruction      under `wickets`, but not the bowler's either
    super_over     a tie, and two more innings with `super_over: true` in which both sides score;
                   the outcome is `{"result": "tie", "eliminator": TEAM}`
    no_result      one innings only, of half the overs; the outcome is `{"result": "no result"}`
    missing_city   `info` has no `city`
    season_label   `info.season` is like "2025/26" for a match played in 2026
    duck           the first batter is out for 0 off 3
    half_rate      the first batter is out for 1 off 16, a strike rate of 6.25; needs 3 overs

Traps for `season` only:

    namesakes        a batter of the second match has the name, but not the id, of one in the first
    renamed_player   the first match's first batter has a second initial from the third match on
    renamed_team     the first match's first team is "<its city> Royals" from the third match on
    voided           one more entry, "1473495": a no-result that the last match replays
    delivered_twice  one more entry, "<the first id> (1)": a copy of the first match

In a season, the eight deliveries fall in the first match; `super_over` and `half_rate` (by a player
who plays just once) in the second; `no_result` in the third; `missing_city` in the first two;
`season_label` in all; and `duck` in the first and the third, by the same player.
"""

from collections.abc import Collection, Mapping
from copy import deepcopy
from dataclasses import replace
from datetime import date, timedelta
from itertools import chain, cycle, islice, permutations
from pathlib import Path
from random import Random

from etl_lessons.simulate.files import write_files
from etl_lessons.simulate.innings import (
    BOWLED,
    DOT,
    FOUR,
    SINGLE,
    SIX,
    Ball,
    Json,
    random_balls,
    scorebook,
    total,
    until_the_end,
)
from etl_lessons.simulate.league import Player, Team, league, new_id, transfers
from etl_lessons.simulate.seeds import Seed, Traps, chosen, seeded

__all__ = ["MATCH_TRAPS", "TRAPS", "match", "season", "transfers", "write_matches"]

DELIVERIES = {
    "wide": Ball(extra="wides"),
    "no_ball": Ball(4, "noballs"),
    "bye": Ball(extra="byes"),
    "leg_bye": Ball(extra="legbyes"),
    "run_out": Ball(wicket="run out"),
    "retired_hurt": Ball(wicket="retired hurt"),
    "retired_out": Ball(wicket="retired out"),
    "obstruction": Ball(wicket="obstructing the field"),
}
OPENINGS = {
    "duck": [DOT, DOT, BOWLED],
    # The first single keeps the strike for the second over; the partner's hands it back.
    "half_rate": [*[DOT] * 5, SINGLE, *[DOT] * 6, SINGLE, *[DOT] * 3, BOWLED],
}
MATCH_TRAPS = (*DELIVERIES, *OPENINGS, "super_over", "no_result", "missing_city", "season_label")
TRAPS = (*MATCH_TRAPS, "namesakes", "renamed_player", "renamed_team", "voided", "delivered_twice")

# A season's first three matches, which carry its traps: who bats first, who second, which traps.
FIRST_PAIRS = [(0, 1), (2, 3), (0, 2)]
FIRST_TRAPS = {
    0: {*DELIVERIES, "duck", "missing_city"},
    1: {"super_over", "half_rate", "missing_city"},
    2: {"no_result", "duck"},
}


def match(
    seed: Seed = 0,
    *,
    overs: int = 20,
    day: date = date(2026, 4, 1),
    plain: bool = False,
    traps: Traps = (),
) -> Json:
    """One match, as `json.load` gives a Cricsheet file. `traps` are from `MATCH_TRAPS`.

    Extras and run-outs also happen by chance; in a `plain` match only the planted ones do.
    ValueError if the traps do not fit in `overs`, or cannot go together.
    """
    rng, traps = seeded(seed), chosen(traps, MATCH_TRAPS)
    for pair in (("duck", "half_rate"), ("super_over", "no_result")):
        if set(pair) <= set(traps):
            raise ValueError(f"One match cannot have both {' and '.join(pair)}.")
    first, second = league(rng, 2)
    return play(rng, first, second, day, 1, overs, plain, traps)


def season(
    seed: Seed = 0,
    matches: int = 12,
    *,
    teams: int = 4,
    overs: int = 20,
    year: int = 2026,
    plain: bool = False,
    traps: Traps = (),
) -> dict[str, Json]:
    """`matches` matches between 4 to 10 teams, by match id (text, like "2026000001"), in order.

    They are played from 1 April of `year`, one a day, or several a day if there are over 240.
    After `teams * (teams - 1)` matches each team has batted first against every other once.
    Traps need 3 matches or more, and all of `TRAPS` at once need 3 overs. For `plain`, see `match`.
    """
    rng, traps = seeded(seed), chosen(traps, TRAPS)
    if not 4 <= teams <= 10 or (traps and matches < 3):
        raise ValueError("A season needs 4 to 10 teams, and at least 3 matches if it has traps.")
    sides, played = league(rng, teams), {}
    everywhere = {"season_label"}.intersection(traps)
    for number, (home, away) in enumerate(fixtures(rng, teams, matches)):
        if number == 2:
            sides[0] = renamed(sides[0], traps)
        first, second = sides[home], sides[away]
        if number == 1 and {"namesakes", "half_rate"}.intersection(traps):
            name = sides[1].players[0].name if "namesakes" in traps else "G Newcombe"
            first = first.with_opener(Player(new_id(rng), name))
        day = date(year, 4, 1) + timedelta(days=number * 240 // max(matches, 240))
        if number == matches - 1 and "voided" in traps:
            stopped = {"no_result", *everywhere}
            played["1473495"] = play(rng, first, second, day, number + 1, overs, plain, stopped)
            day += timedelta(days=1)
        here = FIRST_TRAPS.get(number, set()).intersection(traps) | everywhere
        match_id = f"{year}{number + 1:06}"
        played[match_id] = play(rng, first, second, day, number + 1, overs, plain, here)
    if "delivered_twice" in traps:
        match_id = next(iter(played))
        played[f"{match_id} (1)"] = deepcopy(played[match_id])
    return played


def write_matches(matches: Mapping[str, Json], path: Path | str) -> Path:
    """Save each match as `<id>.json` in a folder, or in a zip if `path` ends in .zip."""
    from msgspec import json  # the standard library indents many times more slowly

    files = ((f"{key}.json", json.format(json.encode(one))) for key, one in matches.items())
    return write_files(files, path)


def fixtures(rng: Random, teams: int, matches: int) -> list[tuple[int, int]]:
    others = [pair for pair in permutations(range(teams), 2) if pair not in FIRST_PAIRS]
    rng.shuffle(others)
    return list(islice(cycle(FIRST_PAIRS + others), matches))


def renamed(team: Team, traps: Collection[str]) -> Team:
    if "renamed_player" in traps:
        opener = team.players[0]
        team = team.with_opener(replace(opener, name=opener.name.replace(" ", "V ")))
    return replace(team, name=f"{team.city} Royals") if "renamed_team" in traps else team


def play(
    rng: Random,
    first: Team,
    second: Team,
    day: date,
    number: int,
    overs: int,
    plain: bool,
    traps: Collection[str],
) -> Json:
    if overs < 1:
        raise ValueError("A match needs at least one over.")
    opening = first_innings(
        rng, max(1, overs // 2) if "no_result" in traps else overs, plain, traps
    )
    innings = [record(opening, first, second)]
    outcome: Json = {"result": "no result"}
    if "no_result" not in traps:
        target = total(opening) + 1
        if "super_over" in traps:  # the same deliveries in another order make the same total
            chase = [*rng.sample(opening[:-1], len(opening) - 1), opening[-1]]
        else:
            chase = decisive_chase(rng, overs, plain, target)
        innings.append(record(chase, second, first, target={"overs": overs, "runs": target}))
        outcome = result(first, second, target, chase)
    if "super_over" in traps:
        winning = until_the_end(chain([SIX], random_balls(rng, plain)), 1, wickets=2)
        innings.append(record(winning, second, first, super_over=True))
        innings.append(record([FOUR, BOWLED, BOWLED], first, second, super_over=True))
    details = info(first, second, day, number, overs, outcome)
    if "missing_city" in traps:
        del details["city"]
    if "season_label" in traps:
        details["season"] = f"{day.year - 1}/{day:%y}"
    meta = {"data_version": "1.1.0", "created": str(day), "revision": 1}
    return {"meta": meta, "info": details, "innings": innings}


def first_innings(rng: Random, overs: int, plain: bool, traps: Collection[str]) -> list[Ball]:
    """The planted deliveries, and then whatever chance brings."""
    odd = [ball for trap, ball in DELIVERIES.items() if trap in traps]
    planted = [ball for trap, balls in OPENINGS.items() if trap in traps for ball in balls]
    if "no_result" in traps and not planted:
        planted = [FOUR]  # so that leaving the match out always changes the table
    planted += rng.sample(odd, len(odd))
    needed = sum(ball.is_legal for ball in planted) + any(not ball.is_legal for ball in planted)
    if needed > 6 * overs:
        raise ValueError("These traps do not fit in so few overs. Ask for more overs.")
    return until_the_end(chain(planted, random_balls(rng, plain)), overs)


def decisive_chase(rng: Random, overs: int, plain: bool, target: int) -> list[Ball]:
    """A second innings that does not end in a tie, so that a tie is there only when planted."""
    while True:
        chase = until_the_end(random_balls(rng, plain), overs, target=target)
        if total(chase) != target - 1:
            return chase


def result(first: Team, second: Team, target: int, chase: list[Ball]) -> Json:
    short_by = target - 1 - total(chase)
    if short_by > 0:
        return {"winner": first.name, "by": {"runs": short_by}}
    if short_by < 0:
        return {"winner": second.name, "by": {"wickets": 10 - sum(bool(b.wicket) for b in chase)}}
    return {"result": "tie", "eliminator": second.name}


def record(balls: list[Ball], batting: Team, fielding: Team, **more: object) -> Json:
    return {"team": batting.name, "overs": scorebook(balls, batting.names, fielding.names), **more}


def info(first: Team, second: Team, day: date, number: int, overs: int, outcome: Json) -> Json:
    return {
        "balls_per_over": 6,
        "city": first.city,
        "dates": [str(day)],
        "event": {"name": "Invented Premier League", "match_number": number},
        "gender": "male",
        "match_type": "T20",
        "outcome": outcome,
        "overs": overs,
        "players": {first.name: first.names, second.name: second.names},
        "registry": {"people": {one.name: one.id for one in first.players + second.players}},
        "season": str(day.year),
        "team_type": "club",
        "teams": [first.name, second.name],
        "toss": {"decision": "bat", "winner": first.name},
        "venue": f"{first.city} Oval",
    }
