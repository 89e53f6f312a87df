"""A shop's HTTP API that pages, expires, throttles and fails, all on cue.

    api = Api(orders(rng, 25), page_size=10, failures={2: 503})
    rows = fetch_all(api.client(), api.clock.sleep)      # in process: no socket, no real waiting

    with Server(Api(orders(1, 25), key="demo")) as server:     # the same API on a real port
        httpx.get(f"{server.url}/orders/cursor", headers={"X-API-Key": "demo"})

Every answer is JSON, and an error is `{"error": "why"}`. Each `/orders` path takes `limit`, which
is cut down to `page_size` without a word. A bad parameter gets 400, and an unknown path 404.

    GET /orders/offset?offset=0     {"data": [...], "offset": 0, "total": 25}
    GET /orders/pages?page=1        {"data": [...], "page": 1, "total_pages": 3}
    GET /orders/cursor?cursor=...   {"data": [...], "next_cursor": "..."}, null on the last page;
                                    leave `cursor` out, or empty, for the first page
    GET /orders/links               {"data": [...]}, and on all pages but the last a header
                                    `Link: <URL>; rel="next"`, which httpx gives as `.links`
    POST /token                     {"access_token": "...", "expires_in": SECONDS or null}
    POST /ledger                    adds the JSON object that is sent to `api.ledger`: 201,
                                    {"entry": its number from 1}
    GET /ledger                     {"data": [every entry]}

A POST to /ledger may carry an `Idempotency-Key` header. The same key with the same object adds
nothing and gets 200, with the first answer's body. The same key with another object gets 422.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from math import ceil, inf
from typing import Any, Literal

import httpx
from httpx import Request, Response

from etl_lessons.simulate.clock import FakeClock
from etl_lessons.simulate.orders import orders
from etl_lessons.simulate.pages import Pages, Row, order_id

Failure = int | Literal["timeout", "lost_reply"]


@dataclass(frozen=True)
class Call:
    """One request, in `api.calls`. Its `status` is None if no answer was sent."""

    time: float
    method: str
    path: str
    params: dict[str, str]
    status: int | None


@dataclass
class Api:
    """With no options it never fails. Requests of every kind are numbered together, from 1.

    rows            dicts, each with its own `order_id` (a whole number, or text of one), served
                    in that order. `api.rows` is a sorted copy, and the truth at any moment.
    page_size       the most rows in a page.
    key             if set, a request without the header `X-API-Key: <key>` gets 401.
    token_seconds,  if either is set, only POST /token takes the key, and other requests get 401
    token_requests  without `Authorization: Bearer <token>`. A token expires after that many
                    seconds, or that many requests: the steadier choice on a real server.
    throttle_every  after each so many requests that were let in, the next gets 429 with the
    retry_after     header `Retry-After: <retry_after>`. So does any other until those seconds
                    have passed, with the seconds that are left.
    failures        {request number: what happens to it}: a status such as 503, 500 or 400;
                    "timeout", where nothing is done and no answer comes; or "lost_reply", where
                    the work is done and no answer comes. In process, those two raise
                    `httpx.ReadTimeout` at once. On a real port, the client waits out its timeout.
                    For a server that stays down: `dict.fromkeys(range(1, 1000), 503)`.
    empty_page      the page with this number (from 1) is empty, and the rows follow it. It has no
                    effect on /orders/offset, or past the last page.
    drift           after each page that has rows, "delete" removes the first order, so offsets
                    skip rows; "insert" adds one before the first, so offsets repeat rows. Either
                    happens `drifts` times at most. Cursors and links give the original rows.
    clock           what tokens and throttling go by. On a real port, `Server` sets it aside for
                    the real time unless told otherwise.
    latency         the seconds by which each request moves `clock` on, apart from its `sleeps`.
    max_requests    if set, a request past it raises RuntimeError, to stop an endless loop.

    `api.calls` lists every request as a `Call`, and `api.statuses` just their statuses.
    """

    rows: list[Row] = field(default_factory=lambda: list(orders(0, 25)))
    _: KW_ONLY
    page_size: int = 10
    key: str | None = field(default=None, repr=False)
    token_seconds: float | None = None
    token_requests: int | None = None
    throttle_every: int | None = None
    retry_after: int = 1
    failures: Mapping[int, Failure] = field(default_factory=dict)
    empty_page: int | None = None
    drift: Literal["delete", "insert"] | None = None
    drifts: int = 2
    clock: FakeClock = field(default_factory=FakeClock)
    latency: float = 0.0
    max_requests: int | None = None

    def __post_init__(self) -> None:
        if self.drift not in (None, "delete", "insert"):
            raise ValueError(f"drift is 'delete' or 'insert', not {self.drift!r}")
        self.rows = sorted(map(dict, self.rows), key=order_id)
        self.calls: list[Call] = []
        self.ledger: list[Row] = []
        self._entries: dict[str, int] = {}  # by idempotency key
        self._tokens: dict[str, tuple[float, float]] = {}  # when it expires; requests left
        self._let_in, self._closed_until = 0, -inf

    @property
    def statuses(self) -> list[int | None]:
        return [call.status for call in self.calls]

    def transport(self) -> httpx.MockTransport:
        """For `httpx.Client(transport=...)`. Requests to any host are answered in process."""
        return httpx.MockTransport(lambda request: self.respond(request, self.clock.time))

    def client(self, **options: Any) -> httpx.Client:
        """A client on `transport()`, with a `base_url`. It sends no key unless given `headers`."""
        options = {"base_url": "http://shop.test", **options}
        return httpx.Client(transport=self.transport(), **options)

    def respond(self, request: Request, time: Callable[[], float]) -> Response:
        """Answer one request. Both the transport and the real server come here."""
        number = len(self.calls) + 1
        if self.max_requests is not None and number > self.max_requests:
            raise RuntimeError(f"Over {self.max_requests} requests were made. Does a loop not end?")
        self.clock.now += self.latency
        now, failure, response = time(), self.failures.get(number), None
        if isinstance(failure, int):
            response = error(failure, httpx.codes.get_reason_phrase(failure))
        elif failure != "timeout":
            response = (
                self._throttle(now) or self._refusal(request, now) or self._route(request, now)
            )
        status = None if response is None or failure == "lost_reply" else response.status_code
        url = request.url
        self.calls.append(Call(now, request.method, url.path, dict(url.params), status))
        if response is None or status is None:
            raise httpx.ReadTimeout("timed out", request=request)
        return response

    def _throttle(self, now: float) -> Response | None:
        if self._let_in == self.throttle_every:
            self._let_in, self._closed_until = 0, now + self.retry_after
        elif now >= self._closed_until - 1e-6:  # floats may fall a hair short of an exact wait
            self._let_in += 1
            return None
        left = ceil(self._closed_until - now - 1e-6)
        return error(429, "too many requests", {"Retry-After": str(left)})

    def _refusal(self, request: Request, now: float) -> Response | None:
        uses_tokens = self.token_seconds is not None or self.token_requests is not None
        if not uses_tokens or request.url.path == "/token":
            has_key = self.key is None or request.headers.get("X-API-Key") == self.key
            return None if has_key else error(401, "the header X-API-Key is missing or wrong")
        header = request.headers.get("Authorization", "")
        if header not in self._tokens:
            return error(401, "send Authorization: Bearer <token>, with a token from POST /token")
        expires, left = self._tokens[header]
        if now >= expires or left <= 0:
            return error(401, "the token has expired")
        self._tokens[header] = expires, left - 1
        return None

    def _route(self, request: Request, now: float) -> Response:
        pages = Pages(self.rows, self.page_size, self.empty_page)
        routes: dict[tuple[str, str], Callable[[], Response]] = {
            ("GET", "/orders/offset"): lambda: self._drifted(pages.by_offset(request.url)),
            ("GET", "/orders/pages"): lambda: self._drifted(pages.by_number(request.url)),
            ("GET", "/orders/cursor"): lambda: self._drifted(pages.by_cursor(request.url)),
            ("GET", "/orders/links"): lambda: self._drifted(pages.by_link(request.url)),
            ("POST", "/token"): lambda: self._new_token(now),
            ("POST", "/ledger"): lambda: self._write(request),
            ("GET", "/ledger"): lambda: Response(200, json={"data": self.ledger}),
        }
        if (request.method, request.url.path) not in routes:
            return error(404, f"try one of: {', '.join(map(' '.join, routes))}")
        try:
            return routes[request.method, request.url.path]()
        except ValueError as problem:
            return error(400, str(problem))

    def _drifted(self, page: Response) -> Response:
        if self.drift and self.drifts > 0 and page.json()["data"]:
            self.drifts -= 1
            first = self.rows[0]
            earlier = {**first, "order_id": type(first["order_id"])(order_id(first) - 1)}
            self.rows[:1] = [earlier, first] if self.drift == "insert" else []
        return page

    def _new_token(self, now: float) -> Response:
        token = f"token-{len(self._tokens) + 1}"
        seconds = inf if self.token_seconds is None else self.token_seconds
        requests = inf if self.token_requests is None else self.token_requests
        self._tokens[f"Bearer {token}"] = now + seconds, requests
        return Response(200, json={"access_token": token, "expires_in": self.token_seconds})

    def _write(self, request: Request) -> Response:
        entry, key = json.loads(request.content), request.headers.get("Idempotency-Key")
        if not isinstance(entry, dict):
            raise ValueError("send one JSON object")
        if key in self._entries:
            if self.ledger[self._entries[key] - 1] != entry:
                return error(422, "this Idempotency-Key was used for a different entry")
            return Response(200, json={"entry": self._entries[key]})
        self.ledger.append(entry)
        if key:
            self._entries[key] = len(self.ledger)
        return Response(201, json={"entry": len(self.ledger)})


def error(status: int, why: str, headers: Mapping[str, str] | None = None) -> Response:
    return Response(status, json={"error": why}, headers=headers)
