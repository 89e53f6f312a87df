"""What a run of a pipeline reports about itself."""

import json
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from decimal import Decimal


@dataclass(frozen=True, kw_only=True)
class RunSummary:
    """Where every record of a run went. The fields that do not apply to a pipeline are None."""

    pipeline: str
    started_at: datetime
    records_in: int
    records_out: int
    records_rejected: int
    records_duplicate: int
    duration_seconds: float
    unmatched_ids: tuple[str, ...] | None = None
    amount_in: Decimal | None = None
    amount_out: Decimal | None = None
    amount_rejected: Decimal | None = None
    amount_duplicate: Decimal | None = None

    def __post_init__(self) -> None:
        if self.started_at.utcoffset() is None:
            raise ValueError("started_at needs a time zone: use datetime.now(UTC)")

    @property
    def reconciles(self) -> bool:
        """Whether in = out + rejected + duplicates, for the records and for the money."""
        records = self.records_out + self.records_rejected + self.records_duplicate
        amounts = (self.amount_out, self.amount_rejected, self.amount_duplicate)
        money = sum(amount or 0 for amount in amounts)
        return self.records_in == records and (self.amount_in or 0) == money

    def to_json(self) -> str:
        """The fields that apply. Money is written as text, because a JSON number is a float."""
        fields = {
            name: f"{value:f}" if isinstance(value, Decimal) else value
            for name, value in asdict(self).items()
            if value is not None
        }
        fields["started_at"] = self.started_at.astimezone(UTC).isoformat()
        return json.dumps(fields, indent=2)


def seconds_since(started_at: datetime) -> float:
    """How long ago `started_at` was, to the millisecond."""
    return round((datetime.now(UTC) - started_at).total_seconds(), 3)
