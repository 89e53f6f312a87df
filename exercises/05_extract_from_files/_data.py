"""What this lesson's checks share."""

PLAYERS = ["A Bellary", "D Corvane", "J Farrokh", "K Marathe", "M Okonta", "R Thornby", "S Zaveri"]


def player_ids(rng, count):
    return [f"P{number}" for number in rng.sample(range(101, 999), count)]


def score_lines(rng, count):
    """Lines of `player_id,name,runs`."""
    players = zip(player_ids(rng, count), rng.sample(PLAYERS, count), strict=True)
    return [f"{key},{name},{rng.randint(10, 99)}" for key, name in players]


def scorecard_text(lines):
    return "".join(f"{line}\n" for line in ["player_id,name,runs", *lines])


def scorecard_bytes(rng):
    return scorecard_text(score_lines(rng, 2)).encode("utf-8")


def refusal(answer, *arguments):
    """The message of the ValueError that the answer raises, or None if it raises none."""
    try:
        answer(*arguments)
    except ValueError as error:
        return str(error)
    return None
