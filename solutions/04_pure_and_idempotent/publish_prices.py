"""Everything that a bad price can break happens before the file is opened. An empty source is more
likely a fault than a shop with nothing to sell, so it is refused too.
"""

from decimal import Decimal

from etl_lessons.practice import also_right, mistake


def price_line(price):
    return f"{price['item']}: {Decimal(int(price['cents'])) / 100:.2f}\n"


def publish_prices(prices, path):
    if not prices:
        raise ValueError("there are no prices")
    lines = [price_line(price) for price in prices]
    path.write_text("".join(lines), encoding="utf-8")
    return len(lines)


@also_right
def through_a_draft(prices, path):
    if len(prices) == 0:
        raise ValueError("nothing to publish")
    draft = path.with_suffix(".draft")
    with draft.open("w", encoding="utf-8") as file:
        for price in prices:
            whole, cents = divmod(int(price["cents"]), 100)
            print(f"{price['item']}: {whole}.{cents:02}", file=file)
    draft.replace(path)
    return len(prices)


@mistake("An empty source wiped out the old list. Refuse it before you write.")
def publishes_nothing(prices, path):
    path.write_text("".join(map(price_line, prices)), encoding="utf-8")
    return len(prices)


@mistake("Opening the file emptied it, and the bad price left half a list. Build the lines first.")
def writes_as_it_goes(prices, path):
    with path.open("w", encoding="utf-8") as file:
        for price in prices:
            file.write(price_line(price))
    return len(prices)


@mistake("You skip the bad price and publish the rest, so one item has no price. Let it fail.")
def skips_a_bad_price(prices, path):
    lines = [price_line(price) for price in prices if price["cents"].isdigit()]
    path.write_text("".join(lines), encoding="utf-8")
    return len(lines)
