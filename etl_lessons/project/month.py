"""Invent a shop's month. Every night shows every rule, and a scenario adds its own twists."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import count, cycle

from etl_lessons.project.brief import CHANNELS, Brief
from etl_lessons.project.ledger import Change, Ledger, Order, Refund

WEEK, MONTH = 7, 28
CITIES = ("Accra", "Leeds", "Pune", "São Paulo", "Zürich")
REGULARS = [f"{number:04}" for number in range(1, 13)]  # customers who never leave
DAMAGES = (
    *("no order_id", "an amount that is not a number", "the amount nan", "a negative amount"),
    *("a time that does not exist", "a version that is not a number", "a line that breaks off"),
    *("no time", "a letter among the digits of its amount"),
)


@dataclass
class Month:
    """The same seed gives the same ordinary nights, whatever twists are added to them."""

    ledger: Ledger
    rng: random.Random
    numbers: Iterator[int]
    channels: Iterator[str]
    plain: dict[int, list[Order]]  # by night: orders to which nothing has happened yet

    @classmethod
    def of(cls, brief: Brief, seed: str) -> "Month":
        rng = random.Random(f"{seed} for {brief.rules}")
        ledger = Ledger(brief, date(2027, 1, 10) + timedelta(rng.randrange(300)))
        month = cls(ledger, rng, count(rng.randrange(1000, 8000)), cycle(CHANNELS), {})
        for night in range(1, MONTH + 1):
            month.add_night(night)
        month.add_customers()
        return month

    def time_on(self, night: int, first_hour: int = 6, last_hour: int = 20) -> datetime:
        second = self.rng.randrange(first_hour * 3600, last_hour * 3600)
        return datetime.combine(self.ledger.date_of(night), time()) + timedelta(seconds=second)

    def order(self, night: int, **facts: object) -> Order:
        rng, key = self.rng, f"A{next(self.numbers)}"
        usual = rng.choice(REGULARS), self.time_on(night), next(self.channels)
        return self.add(Order(key, *usual, rng.randrange(800, 12_000), night, 0), **facts)

    def add(self, order: Order, **changes: object) -> Order:
        """Deliver a changed copy of the order, at any place in its file."""
        changed = replace(order, **{"place": self.rng.random()} | changes)  # type: ignore[arg-type]
        self.ledger.orders.append(changed)
        return changed

    def correct(self, order: Order, night: int, **changes: object) -> Order:
        changes = changes or {"cents": order.cents + self.rng.choice([-1, 1]) * self.some_cents()}
        return self.add(order, night=night, version=order.version + 1, **changes)

    def delete(self, order: Order, night: int) -> None:
        self.correct(order, night, is_deletion=True)

    def refund(self, order: Order, night: int, at: datetime | None = None) -> Refund:
        when, cents = at or self.time_on(night), self.some_cents()
        refund = Refund(f"R{next(self.numbers)}", order.order_id, when, cents, night)
        self.ledger.refunds.append(refund)
        return refund

    def some_cents(self) -> int:
        return self.rng.randrange(101, 250)

    def add_night(self, night: int) -> None:
        rules, rng = self.ledger.brief.rules, self.rng
        self.plain[night] = [self.order(night) for _ in range(10)]
        for _ in range(rng.randint(3, 6)):
            self.order(night, placed_at=self.time_on(night, 0, 24))
        midnight = datetime.combine(self.ledger.date_of(night), time())
        first = midnight + timedelta(hours=rules.day_ends % 24)
        last = midnight + (first - midnight - timedelta(seconds=1)) % timedelta(1)
        self.order(night, placed_at=first)
        self.order(night, placed_at=last)
        self.order(night, cents=rng.randrange(100_000, 300_000))
        self.order(night, cents=rng.choice([1999, 1615, 3455, 6460]))  # a float gets these wrong
        self.order(night, customer_id="")
        self.order(night + 1, placed_at=self.time_on(night))
        self.correct(self.order(night), night + 1)
        # An empty field of a patch means "no change", so a patch cannot take a customer away.
        other = "0099" if rules.corrections == "patch" else ""
        self.correct(self.order(night), night + 1, customer_id=other)
        self.delete(self.order(night), night + 1)
        self.add_ties(night)
        refunded = self.order(night)
        self.refund(refunded, night + 1, at=rng.choice([first, last]) + timedelta(1))
        self.refund(refunded, night + 2)

    def add_ties(self, night: int) -> None:
        """Send two rows for one version: once in one file, and once on two nights."""
        rule = self.ledger.brief.rules.ties
        for gap, is_winner_first in enumerate([True, False] if night % 2 else [False, True]):
            order = self.order(night)
            winner = order.cents + self.some_cents()
            loser = winner + (-50 if rule == "larger" else 50)
            is_first = {"first": True, "last": False}.get(rule, is_winner_first)
            for turn, cents in enumerate([winner, loser] if is_first else [loser, winner]):
                facts = {"cents": cents, "loses_tie": cents == loser, "place": 0.3 + 0.4 * turn}
                self.correct(order, night + 1 + gap * turn, **facts)

    def add_customers(self) -> None:
        rng, changes = self.rng, self.ledger.changes
        cities = {key: rng.choice(CITIES) for key in REGULARS}

        def log(key: str, operation: str, night: int) -> None:
            changes.append(
                Change(key, operation, f"c{key}.{night}@example.org", cities[key], night)
            )

        for key in REGULARS:
            log(key, "insert", 1)
        home = cities[REGULARS[0]]
        for night in range(2, MONTH + 1):
            mover, other = rng.sample(REGULARS[1:], 2)
            if night in (3, 5):  # one customer moves away, and then back
                mover = REGULARS[0]
            away = rng.choice([city for city in CITIES if city != cities[mover]])
            cities[mover] = home if night == 5 else away
            cities[new := f"{97 + night:04}"] = rng.choice(CITIES)
            log(mover, "update", night)
            log(other, "update", night)  # only the e-mail address changes
            log(new, "insert", night)
            if night % 3 == 0 and night > 3:
                log(f"{95 + night:04}", "delete", night)

    def with_late_rows(self) -> Ledger:
        """Each twist is over by night 14, or by the month's end."""
        for night in (9, 22):
            old = self.plain[night - 7]
            self.order(night, placed_at=self.time_on(night - 8))
            self.correct(old[0], night)
            self.correct(old[1], night, placed_at=old[1].placed_at + timedelta(1))
            self.refund(old[1], night - 1)
            self.delete(old[2], night)
            self.add(old[2], night=night + 2)  # a repeat must not bring it back
            self.add(self.correct(old[3], night), night=night + 1)
            self.add(old[3], night=night + 2)
            second = self.correct(old[4], night + 2)
            self.correct(second, night)
            self.correct(
                self.correct(old[5], night, cents=777, place=0.9), night, cents=888, place=0.1
            )
            self.correct(self.order(night + 2, placed_at=self.time_on(night)), night + 1)
            self.delete(self.order(night + 2, placed_at=self.time_on(night)), night)
            self.send_again(night - 4, night + 3)
        return self.ledger

    def send_again(self, earlier: int, night: int) -> None:
        """Repeat a night's rows, but for ties, whose order would then be another."""
        ledger = self.ledger
        tied = {order.order_id for order in ledger.orders if order.loses_tie}
        for order in [o for o in ledger.orders if o.night == earlier and o.order_id not in tied]:
            self.add(order, night=night)
        ledger.refunds += [replace(r, night=night) for r in ledger.refunds if r.night == earlier]

    def with_bad_rows(self) -> Ledger:
        for night in (WEEK + 1, WEEK + 2):
            for damage in DAMAGES:
                self.order(night, damage=damage)
            self.correct(self.plain[night - 3][0], night, damage=DAMAGES[1])
        return self.ledger

    def with_gaps_at_the_bank(self, night: int) -> Ledger:
        """One order is unpaid, one is paid twice, two cancel out, and one is a stranger's."""
        day = self.ledger.date_of(night)
        unpaid, twice, short, over = self.rng.sample(sorted(self.ledger.due(day).items()), 4)
        self.ledger.gaps[day] = {
            unpaid[0]: [],
            twice[0]: [twice[1]] * 2,
            short[0]: [short[1] - 1],
            over[0]: [over[1] + 1],
            f"A{next(self.numbers)}": [self.some_cents()],
        }
        return self.ledger

    def with_an_old_day_corrected(self, night: int) -> Ledger:
        old = self.plain[2]
        self.correct(old[0], night)
        self.correct(old[1], night, placed_at=old[1].placed_at + timedelta(1))
        self.delete(old[2], night)
        self.refund(old[3], night)
        return self.ledger
