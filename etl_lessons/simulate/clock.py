"""A clock that never really waits."""

from dataclasses import dataclass, field


@dataclass
class FakeClock:
    """Pass `clock.sleep` where code would call `time.sleep`, and `clock.time` for `time.time`.

    `now` is in seconds, and moves only when someone sleeps. `sleeps` lists every wait.
    """

    now: float = 0.0
    sleeps: list[float] = field(default_factory=list)

    def time(self) -> float:
        return self.now

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")  # as time.sleep says
        self.sleeps.append(float(seconds))
        self.now += seconds
