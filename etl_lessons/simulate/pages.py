"""The four ways in which the simulated API cuts a list of orders into pages."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from bisect import bisect_right
from dataclasses import dataclass
from math import ceil
from typing import Any

from httpx import URL, Response

Row = dict[str, Any]


def order_id(row: Row) -> int:
    return int(row["order_id"])


def parameter(url: URL, name: str, default: int, least: int) -> int:
    """ValueError, which the API answers with a 400, unless it is a large enough whole number."""
    text = url.params.get(name, str(default))
    if not text.isdecimal() or int(text) < least:
        raise ValueError(f"{name} must be a whole number of {least} or more, not {text!r}")
    return int(text)


@dataclass(frozen=True)
class Pages:
    rows: list[Row]  # in order of id
    largest: int
    empty_page: int | None

    def size(self, url: URL) -> int:
        return min(parameter(url, "limit", self.largest, least=1), self.largest)

    def by_offset(self, url: URL) -> Response:
        start = parameter(url, "offset", 0, least=0)
        data = self.rows[start : start + self.size(url)]
        return Response(200, json={"data": data, "offset": start, "total": len(self.rows)})

    def by_number(self, url: URL) -> Response:
        page, size = parameter(url, "page", 1, least=1), self.size(url)
        full = ceil(len(self.rows) / size)
        gap = self.empty_page if self.empty_page and self.empty_page <= full else None
        start = size * (page - 1 - bool(gap and page > gap))
        data = [] if page == gap else self.rows[start : start + size]
        return Response(200, json={"data": data, "page": page, "total_pages": full + bool(gap)})

    def by_cursor(self, url: URL) -> Response:
        data, cursor = self.after_cursor(url)
        return Response(200, json={"data": data, "next_cursor": cursor})

    def by_link(self, url: URL) -> Response:
        data, cursor = self.after_cursor(url)
        links = {"Link": f'<{url.copy_set_param("cursor", cursor)}>; rel="next"'} if cursor else {}
        return Response(200, json={"data": data}, headers=links)

    def after_cursor(self, url: URL) -> tuple[list[Row], str | None]:
        """A cursor holds the last id served, so rows that come or go before it shift nothing."""
        page, last_id = read_cursor(url.params.get("cursor", ""))
        start = 0 if last_id is None else bisect_right(self.rows, last_id, key=order_id)
        data = [] if page == self.empty_page else self.rows[start : start + self.size(url)]
        if start + len(data) >= len(self.rows):
            return data, None
        last_id = order_id(data[-1]) if data else last_id
        return data, urlsafe_b64encode(f"{page + 1}:{last_id}".encode()).decode().rstrip("=")


def read_cursor(cursor: str) -> tuple[int, int | None]:
    if not cursor:
        return 1, None
    try:
        page, last_id = urlsafe_b64decode(cursor + "==").decode().split(":")
        return int(page), None if last_id == "None" else int(last_id)
    except ValueError:
        raise ValueError(f"{cursor!r} is not a cursor that this API gave") from None
