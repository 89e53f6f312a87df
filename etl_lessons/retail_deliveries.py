"""Decide which lines a day holds, from its deliveries. A delivery is one file's lines for one day.

One rule serves for the files of one run and for the runs of a whole year: `Day.receive`.
"""

from dataclasses import dataclass, field
from datetime import date
from typing import cast

import numpy as np
import pandas as pd

from etl_lessons.errors import UserError
from etl_lessons.stages.batches import NO_REASONS, because, fields_of, first_reason, has_label
from etl_lessons.stages.names import is_damaged
from etl_lessons.stages.values.fingerprints import digest_of, distinct, fingerprints

ITEM = ["invoice_no", "stock_code"]
CORRECTED = "corrected"  # the kind of a duplicate whose delivery was replaced


@dataclass(eq=False)
class Receipt:
    """What is remembered of a delivery."""

    day: date
    file: str | None  # None for a migrated day
    digest: str
    invoices: set[str]
    replaced_by: str | None = None  # the file that corrected it

    def is_corrected_by(self, new: "Receipt") -> bool:
        if not self.invoices:  # every line was rejected, so only its file's name can tell
            return self.file == new.file
        return len(self.invoices & new.invoices) > len(self.invoices) / 2


@dataclass(frozen=True, eq=False)
class DayDelivery:
    receipt: Receipt
    lines: pd.DataFrame  # its good lines, as `comparable` gives them
    rejected: pd.DataFrame  # the rejected lines of its file that are, or may be, of this day


@dataclass(eq=False)
class Day:
    """The lines that a day holds, and a receipt for each delivery that it has had."""

    lines: pd.DataFrame
    receipts: list[Receipt] = field(default_factory=list)
    corrected: list[Receipt] = field(default_factory=list)  # by this run

    def receive(self, new: DayDelivery) -> Receipt:
        """Take a delivery. Give its receipt, which is an earlier one if it has come before."""
        if receipt := self.earlier_receipt(new):
            if not receipt.replaced_by:  # put back any invoice that was deleted by hand
                self.add(new.lines[~new.lines["invoice_no"].isin(self.lines["invoice_no"])])
            return receipt
        current = [receipt for receipt in self.receipts if not receipt.replaced_by]
        corrected = [receipt for receipt in current if receipt.is_corrected_by(new.receipt)]
        others = [receipt for receipt in current if receipt not in corrected]
        for other in others:
            self.check_overlap(other, new)
        if corrected:
            self.remove(invoices_of(corrected) - invoices_of(others), new)
        for receipt in corrected:
            receipt.replaced_by = new.receipt.file
        self.corrected += corrected
        self.add(new.lines)
        self.receipts.append(new.receipt)
        return new.receipt

    def earlier_receipt(self, new: DayDelivery) -> Receipt | None:
        for receipt in self.receipts:
            if receipt.file is None and receipt.replaced_by:
                # Only the good lines of a migrated day are known, and not which files it had.
                # So the run that replaces it may go on to deliver it again.
                if receipt not in self.corrected and receipt.digest == digest_of_lines(new.lines):
                    return receipt
            elif receipt.digest == new.receipt.digest:
                return receipt
        return None

    def check_overlap(self, other: Receipt, new: DayDelivery) -> None:
        """Stop if the new delivery changes a few invoices: it may correct them, or add to them."""
        shared = other.invoices & new.receipt.invoices
        if not shared:
            return
        differences = pd.concat([self.dropped_by(new, shared), lacking(new.lines, self.lines)])
        if changed := shared.intersection(differences["invoice_no"]):
            raise UserError(
                f"{new.receipt.file} changes invoice {min(changed)} of {other.day}, but has only "
                f"{len(shared):,} of the {len(other.invoices):,} invoices that came with it "
                f"in {other.file or 'an earlier load'}. Nothing was loaded. To correct them, send "
                "all of those invoices again. To add to the day, leave them out."
            )

    def dropped_by(self, new: DayDelivery, invoices: set[str]) -> pd.DataFrame:
        """Select the day's lines of these invoices that the new delivery changes or leaves out.

        A rejected line replaces nothing, so a line that it may stand for is not among them.
        """
        unsent = lacking(self.lines[self.lines["invoice_no"].isin(invoices)], new.lines)
        if unsent.empty or new.rejected.empty:
            return unsent
        changed, doubts = set(items_of(lacking(new.lines, self.lines))), set(items_of(new.rejected))
        stays = [
            (invoice, code) not in changed
            and bool(doubts & {(invoice, code), (invoice, ""), ("", code), ("", "")})
            for invoice, code in items_of(unsent)
        ]
        return unsent[~pd.Series(stays, unsent.index)]

    def remove(self, invoices: set[str], new: DayDelivery) -> None:
        """Take out these invoices, to make way for their correction."""
        theirs = self.lines[self.lines["invoice_no"].isin(invoices)]
        staying = lacking(theirs, new.lines).drop(self.dropped_by(new, invoices).index)
        new.receipt.invoices.update(staying["invoice_no"])
        self.lines = self.lines.drop(theirs.index.difference(staying.index))

    def add(self, lines: pd.DataFrame) -> None:
        if self.lines.empty:
            self.lines = lines
        elif not lines.empty:
            self.lines = pd.concat([self.lines, lacking(lines, self.lines)])


def invoices_of(receipts: list[Receipt]) -> set[str]:
    return {invoice for receipt in receipts for invoice in receipt.invoices}


def items_of(lines: pd.DataFrame) -> list[tuple[str, str]]:
    """List each line's invoice and stock code. One that is not known is empty."""
    ids = lines[ITEM].astype("str").fillna("")
    invoices = ids["invoice_no"].mask(is_damaged(ids["invoice_no"]), "")
    return list(zip(invoices, ids["stock_code"], strict=True))


def lacking(lines: pd.DataFrame, others: pd.DataFrame) -> pd.DataFrame:
    """Select the lines that are not among the others."""
    return lines[~lines["fingerprint"].isin(others["fingerprint"])]


def comparable(lines: pd.DataFrame) -> pd.DataFrame:
    """Keep what comparing needs: the invoice, the stock code, and a fingerprint of all fields."""
    fields = [name for name in fields_of(lines) if name not in ("amount", "day")]
    return lines[ITEM].assign(fingerprint=fingerprints(lines[fields]))


def digest_of_lines(lines: pd.DataFrame) -> str:
    return digest_of(distinct(lines["fingerprint"]))


def filed_under(files: pd.Series, days: pd.Series) -> pd.Series:
    """Give each line its day. A line with no readable date goes with most of its file's lines."""
    undated = days.isna()
    for file in files[undated].unique():
        commonest = days[files == file].mode()
        if not commonest.empty:
            days = days.mask(undated & (files == file), commonest.iloc[0])
    return days


def deliveries_in(rows: pd.DataFrame, why_rejected: pd.DataFrame) -> list[DayDelivery]:
    """Split a batch's rows by file and day, in the order that they were read."""
    lines, is_good = comparable(rows), ~has_label(rows, why_rejected.index)
    all_rejected, deliveries = rows[~is_good], []
    prints = lines["fingerprint"].to_numpy()  # arrays are far quicker to take a part of
    codes, invoices = lines["invoice_no"].factorize()
    names = np.asarray(invoices, object)
    groups = rows.groupby(["file", "day"], sort=False).indices
    for key, positions in sorted(groups.items(), key=lambda group: group[1][0]):
        file, day = cast(tuple[str, date], key)
        first, end = positions[0], positions[-1] + 1  # a slice is quicker, if there is no gap
        good = lines.iloc[slice(first, end) if end - first == len(positions) else positions]
        rejected = all_rejected
        if not all_rejected.empty:
            good = good[is_good[positions]]
            may_be_of_day = (rejected["day"] == day) | rejected["invoice_date"].isna()
            rejected = rejected[(rejected["file"] == file) & may_be_of_day]
        sent = set(names[distinct(codes[positions[is_good[positions]]])])
        receipt = Receipt(day, file, digest_of(distinct(prints[positions])), sent)
        deliveries.append(DayDelivery(receipt, good, rejected))
    return deliveries


def has_a_day_twice(rows: pd.DataFrame) -> bool:
    """Whether two files have lines of one day. Only rows unlike the one above need a look."""
    sent = rows[["file", "day"]]
    differs = (sent != sent.shift()).fillna(True)
    is_news = differs["file"] | differs["day"]
    return bool(sent[is_news].drop_duplicates().dropna().duplicated("day").any())


def superseded(rows: pd.DataFrame, why_rejected: pd.DataFrame) -> pd.DataFrame:
    """Give a reason for each line that a later file of the same run corrects."""
    if not has_a_day_twice(rows):
        return NO_REASONS
    deliveries = deliveries_in(rows, why_rejected)
    days = {new.receipt.day: Day(new.lines[:0]) for new in deliveries}
    receipts = [days[new.receipt.day].receive(new) for new in deliveries]
    reasons = []
    for delivery, receipt in zip(deliveries, receipts, strict=True):
        if receipt.replaced_by:
            gone = delivery.lines.index.difference(days[receipt.day].lines.index)
            why = f"its day was delivered again in {receipt.replaced_by}"
            reasons.append(because(CORRECTED, pd.Series(why, gone)))
    return first_reason(*reasons)
