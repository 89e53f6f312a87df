"""Play one innings, ball by ball, and write it down as Cricsheet does."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

Json = dict[str, Any]


class Ball(NamedTuple):
    """What happens on one delivery. An extra is worth one run."""

    runs: int = 0
    extra: str = ""
    wicket: str = ""

    @property
    def total(self) -> int:
        return self.runs + bool(self.extra)

    @property
    def is_legal(self) -> bool:
        return self.extra not in ("wides", "noballs")


DOT, SINGLE, FOUR, SIX, BOWLED = Ball(), Ball(1), Ball(4), Ball(6), Ball(wicket="bowled")

# Chances in about a thousand deliveries, close to those of a real Twenty20 season.
PLAIN_CHANCES = {
    DOT: 270,
    SINGLE: 375,
    Ball(2): 62,
    Ball(3): 3,
    FOUR: 118,
    SIX: 60,
    BOWLED: 8,
    Ball(wicket="caught"): 32,
    Ball(wicket="lbw"): 3,
    Ball(wicket="stumped"): 1,
    Ball(wicket="caught and bowled"): 1,
    Ball(wicket="hit wicket"): 0.1,
}
CHANCES = {
    **PLAIN_CHANCES,
    Ball(extra="wides"): 35,
    Ball(extra="noballs"): 2,
    Ball(1, "noballs"): 2,
    Ball(extra="legbyes"): 13,
    Ball(extra="byes"): 2,
    Ball(wicket="run out"): 4,
}


def random_balls(rng: Random, plain: bool) -> Iterator[Ball]:
    """Deliveries without end. Plain ones have no extras and no run-outs."""
    chances = PLAIN_CHANCES if plain else CHANCES
    balls, weights = list(chances), list(accumulate(chances.values()))
    while True:
        yield from rng.choices(balls, cum_weights=weights, k=16)


def until_the_end(
    balls: Iterable[Ball], overs: int, *, wickets: int = 10, target: int | None = None
) -> list[Ball]:
    """The deliveries bowled before the overs or the batters run out, or the target is reached."""
    played, runs, legal_left = [], 0, 6 * overs
    for ball in balls:
        played.append(ball)
        runs += ball.total
        legal_left -= ball.is_legal
        wickets -= bool(ball.wicket)
        if not legal_left or not wickets or (target is not None and runs >= target):
            break
    return played


def total(balls: Iterable[Ball]) -> int:
    return sum(ball.total for ball in balls)


def scorebook(balls: Iterable[Ball], batters: Sequence[str], fielders: Sequence[str]) -> list[Json]:
    """Cricsheet's `overs`. Batters come in order, and the last five fielders take turns to bowl."""
    striker, partner, *waiting = batters
    overs: list[Json] = []
    legal = 0
    for number, ball in enumerate(balls):
        if legal // 6 == len(overs):
            overs.append({"over": len(overs), "deliveries": []})
        bowler = fielders[-1 - legal // 6 % 5]
        entry = delivery(ball, striker, bowler, partner, fielder=fielders[number % 6])
        overs[-1]["deliveries"].append(entry)
        if ball.wicket == "run out" and waiting:
            partner = waiting.pop(0)
        elif ball.wicket and waiting:
            striker = waiting.pop(0)
        legal += ball.is_legal
        ran = ball.total if ball.is_legal else ball.runs
        over_ends = ball.is_legal and legal % 6 == 0
        if (ran + over_ends) % 2:
            striker, partner = partner, striker
    return overs


def delivery(ball: Ball, batter: str, bowler: str, non_striker: str, fielder: str) -> Json:
    entry: Json = {"batter": batter, "bowler": bowler}
    if ball.extra:
        entry["extras"] = {ball.extra: 1}
    entry["non_striker"] = non_striker
    entry["runs"] = {"batter": ball.runs, "extras": ball.total - ball.runs, "total": ball.total}
    if ball.wicket:
        out = non_striker if ball.wicket == "run out" else batter
        entry["wickets"] = [{"player_out": out, "kind": ball.wicket}]
        if ball.wicket in ("caught", "stumped", "run out"):
            entry["wickets"][0]["fielders"] = [{"name": fielder}]
    return entry
