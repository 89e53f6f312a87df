from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from etl_lessons import datasets
from etl_lessons.simulate.matches import season, write_matches


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.downloads += 1
        self.send_response(self.server.status)
        self.send_header("Content-Length", str(len(self.server.body) + self.server.withheld))
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    """A loopback server in place of both real addresses, and an empty cache."""
    with HTTPServer(("127.0.0.1", 0), Site) as server:
        server.body = write_matches(season(1, 3, overs=1), tmp_path / "served.zip").read_bytes()
        server.status, server.withheld, server.downloads = 200, 0, 0
        for name, dataset in list(datasets.DATASETS.items()):
            url = f"http://127.0.0.1:{server.server_port}/{dataset.file_name}"
            monkeypatch.setitem(datasets.DATASETS, name, replace(dataset, url=url))
        monkeypatch.setenv("ETL_LESSONS_DATA", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        thread = Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        yield server
        server.shutdown()
        thread.join()


def test_fetch_downloads_once_and_gives_credit(cli, site, tmp_path):
    assert datasets.local_path("ipl") is None
    code, out, err = cli("fetch", "ipl")
    assert code == 0
    assert "Cricsheet" in out and "ODC-By" in out
    assert "ipl_json.zip:" in err  # the progress bar
    assert datasets.local_path("ipl") == tmp_path / "cache" / "ipl_json.zip"
    assert "3 in = 3 out" in cli("run", "cricket", datasets.local_path("ipl"))[1]
    assert "ODC-By" in cli("fetch", "ipl")[1]
    assert site.downloads == 1


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"withheld": 100}, "broke off"),
        ({"status": 404}, "404"),
        ({"body": b"<html>Sign in to the Wi-Fi</html>"}, "not a whole zip"),
    ],
)
def test_a_broken_download_leaves_nothing_behind(cli, site, tmp_path, fault, cause):
    vars(site).update(fault)
    code, _, err = cli("fetch", "ipl")
    assert code == 1
    assert cause in err
    assert not list((tmp_path / "cache").iterdir())


def test_a_failed_refresh_keeps_the_old_copy(cli, site):
    path = datasets.fetch("ipl")
    site.withheld = 100
    assert cli("fetch", "ipl", "--refresh")[0] == 1
    assert path.read_bytes() == site.body


def test_offline_it_says_where_to_put_the_file_and_that_works(cli, site):
    site.shutdown()
    site.server_close()
    code, _, err = cli("fetch", "ipl")
    assert code == 1
    assert "offline" in err and datasets.DATASETS["ipl"].url in err
    place = datasets.place_for("ipl")
    assert str(place) in err
    place.write_bytes(site.body[:-30])
    assert datasets.local_path("ipl") is None
    place.write_bytes(site.body)
    assert cli("fetch", "ipl")[0] == 0


def test_a_zip_of_something_else_is_not_the_data(cli):
    assert "not a whole zip of the data" in cli("fetch", "retail")[2]
