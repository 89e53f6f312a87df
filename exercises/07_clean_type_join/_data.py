"""What this lesson's checks share."""

PLAYERS = ["A Bellary", "D Corvane", "J Farrokh", "K Marathe", "M Okonta", "R Thornby", "S Zaveri"]


def some_people(rng, count):
    """Pairs of a name and a registry id."""
    ids = [f"p{number}" for number in rng.sample(range(10, 99), count)]
    return list(zip(rng.sample(PLAYERS, count), ids, strict=True))


def is_refused(answer, *arguments):
    try:
        answer(*arguments)
    except ValueError:
        return True
    return False
