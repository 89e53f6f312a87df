"""Invented teams and players."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from random import Random

from etl_lessons.simulate.seeds import Seed, seeded

TEAMS = (
    "Ambervale Kites",
    "Brackwater Otters",
    "Cinderpur Comets",
    "Dunmarsh Herons",
    "Eastmere Foxes",
    "Fernabad Falcons",
    "Gullhaven Gales",
    "Hollowgarh Hornets",
    "Ironwick Ibexes",
    "Juniperam Jackals",
)
SURNAMES = (
    *("Ashgrove", "Bellary", "Corvane", "Dalvekar", "Elmhurst", "Farrokh", "Gadhvani", "Hallorin"),
    *("Indurkar", "Jessamy", "Kelavkar", "Lindqvist", "Marathe", "Nadkar", "Okonta", "Pellory"),
    *("Quarrie", "Ravenor", "Sarvate", "Thornby", "Udeshi", "Varadkar", "Wexcombe", "Zaveri"),
)
NAMES = tuple(f"{initial} {surname}" for surname in SURNAMES for initial in "ADJKMRST")


@dataclass(frozen=True)
class Player:
    id: str
    name: str


@dataclass(frozen=True)
class Team:
    name: str
    players: tuple[Player, ...]

    @property
    def city(self) -> str:
        return self.name.split()[0]

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    def with_opener(self, opener: Player) -> "Team":
        return replace(self, players=(opener, *self.players[1:]))


def new_id(rng: Random) -> str:
    """Eight hex digits, like a Cricsheet registry id."""
    return f"{rng.getrandbits(32):08x}"


def league(rng: Random, teams: int) -> list[Team]:
    """Teams of eleven, in which no two players share a name."""
    players = [Player(new_id(rng), name) for name in rng.sample(NAMES, 11 * teams)]
    return [
        Team(name, tuple(players[number::teams]))
        for number, name in enumerate(rng.sample(TEAMS, teams))
    ]


def transfers(
    seed: Seed = 0, players: int = 4, *, moves: int = 3, start: date = date(2026, 1, 1)
) -> list[dict[str, str]]:
    """Who joined which team when: rows of `player_id`, `name`, `team` and `joined_on`.

    Every player (192 at most) joins a first team on `start`. Then come `moves` rows, each 10 to
    40 days after the one before, in which a player goes to a team other than their current one.
    The rows are in order of `joined_on`, which is text like `2026-01-31`.
    """
    rng = seeded(seed)
    rows = [
        {"player_id": new_id(rng), "name": name, "team": rng.choice(TEAMS), "joined_on": str(start)}
        for name in rng.sample(NAMES, players)
    ]
    current, day = rows.copy(), start
    for _ in range(moves):
        who = rng.randrange(players)
        day += timedelta(days=rng.randint(10, 40))
        team = rng.choice([team for team in TEAMS if team != current[who]["team"]])
        current[who] = {**current[who], "team": team, "joined_on": str(day)}
        rows.append(current[who])
    return rows
