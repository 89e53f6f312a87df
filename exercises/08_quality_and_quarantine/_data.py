"""What this lesson's checks share."""


def player_ids(rng, count):
    return [f"P{number}" for number in rng.sample(range(101, 900), count)]
