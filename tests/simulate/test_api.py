import httpx
import pytest

from etl_lessons.simulate.api import Api
from etl_lessons.simulate.orders import orders


def ids(response):
    return [int(row["order_id"]) for row in response.json()["data"]]


@pytest.mark.parametrize(("drift", "second"), [("delete", [1004, 1005]), ("insert", [1002, 1003])])
def test_offsets_skip_or_repeat_while_the_source_changes(drift, second):
    client = Api(orders(1, 6), page_size=2, drift=drift).client()
    assert ids(client.get("/orders/offset?limit=50")) == [1001, 1002]
    assert ids(client.get("/orders/offset?offset=2")) == second


def test_an_empty_page_is_not_the_last():
    client = Api(orders(1, 3), page_size=2, empty_page=2).client()
    pages = [client.get("/orders/pages", params={"page": page}) for page in (1, 2, 3)]
    assert [ids(page) for page in pages] == [[1001, 1002], [], [1003]]
    assert pages[0].json()["total_pages"] == 3
    empty = client.get(client.get("/orders/links").links["next"]["url"])
    last = client.get(empty.links["next"]["url"])
    assert (ids(empty), ids(last), last.links) == ([], [1003], {})


@pytest.mark.parametrize("query", ["offset?offset=-1", "pages?page=0", "cursor?cursor=x"])
def test_a_bad_parameter_gets_400(query):
    assert Api().client().get(f"/orders/{query}").status_code == 400


def test_a_key_is_needed_and_a_token_expires_by_the_clock():
    api = Api(key="k", token_seconds=60, latency=1)
    client = api.client()
    client.post("/token")
    client.get("/ledger", headers={"X-API-Key": "k"})
    token = client.post("/token", headers={"X-API-Key": "k"}).json()["access_token"]
    for seconds in (58, 0):
        api.clock.sleep(seconds)
        client.get("/ledger", headers={"Authorization": f"Bearer {token}"})
    assert api.statuses == [401, 401, 200, 200, 401]


def test_coming_back_early_is_throttled_again():
    api = Api(throttle_every=1, retry_after=5)
    waits = []
    for seconds in (0.1, 0.1, 2, 3):
        api.clock.sleep(seconds)
        waits.append(api.client().get("/ledger").headers.get("Retry-After"))
    assert (api.statuses, waits) == ([200, 429, 429, 200], [None, "5", "3", None])


def test_only_a_key_makes_a_repeated_post_harmless():
    api = Api()
    for key, amount in [("a", 1), ("a", 1), ("a", 2), (None, 3), (None, 3)]:
        api.client().post("/ledger", json={"n": amount}, headers=key and {"Idempotency-Key": key})
    assert api.statuses == [201, 200, 422, 201, 201]
    assert api.client().get("/ledger").json()["data"] == [{"n": 1}, {"n": 3}, {"n": 3}]


def test_a_timeout_does_no_work_and_a_lost_reply_does():
    api = Api(failures={1: "timeout", 2: "lost_reply"}, max_requests=2)
    for number in (1, 2):
        with pytest.raises(httpx.ReadTimeout):
            api.client().post("/ledger", json={"n": number})
    assert api.ledger == [{"n": 2}]
    with pytest.raises(RuntimeError, match="loop"):
        api.client().get("/ledger")
