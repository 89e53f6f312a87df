import json

import pytest

from etl_lessons.errors import UserError
from etl_lessons.simulate.files import write_files
from etl_lessons.simulate.matches import match
from etl_lessons.stages import match_files as module
from etl_lessons.stages.files import File
from etl_lessons.stages.match_files import match_files, read_match

TEXT = json.dumps(match(1, overs=1))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_any_encoding_of_json(encoding):
    saved = read_match(File("1.json", TEXT.encode(encoding)))
    assert saved == read_match(File("1.json", TEXT.encode()))


@pytest.mark.parametrize("spell", [float, str])
def test_whole_numbers_saved_as_floats_or_text(spell):
    saved = json.dumps(json.loads(TEXT, parse_int=spell)).encode()
    assert read_match(File("1.json", saved)) == read_match(File("1.json", TEXT.encode()))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT[:-40], "not valid JSON.*truncated"),
        ("", "not valid JSON"),
        ("[]", "not a Cricsheet match"),
        (TEXT.replace('"innings"', '"x"'), "no `innings`"),
        (TEXT.replace('"runs": {', '"x": {'), "missing required field `runs`"),
        (TEXT.replace('{"batter": 1,', '{"batter": -1,'), r"runs\.batter"),
        (TEXT.replace('["2026-04-01"]', '["01/04/2026"]'), r"info\.dates"),
    ],
    ids=range(7),
)
def test_a_broken_file_is_named_with_its_cause(text, cause):
    with pytest.raises(UserError, match=rf"7\.json.*{cause}"):
        read_match(File("7.json", text.encode()))


def test_a_folder_is_searched_with_its_zips_and_without_clutter(tmp_path):
    inside = ["README.txt", "ipl/2.json", "__MACOSX/ipl/._2.json"]
    write_files([(name, name.encode()) for name in inside], tmp_path / "more" / "ipl.zip")
    write_files([("1.JSON", b"1"), ("._1.json", b""), ("notes.txt", b"")], tmp_path)
    assert [file.data for file in match_files(tmp_path)] == [b"1", b"ipl/2.json"]


def test_paths_that_hold_no_match(tmp_path):
    with pytest.raises(UserError, match=r"holds no \.json"):
        list(match_files(tmp_path))
    with pytest.raises(UserError, match="nowhere does not exist"):
        list(match_files(tmp_path / "nowhere"))
    (tmp_path / "half.zip").write_bytes(b"PK\x03\x04")
    with pytest.raises(UserError, match=r"half\.zip cannot be unpacked"):
        list(match_files(tmp_path / "half.zip"))


@pytest.mark.parametrize("place", ["folder", "archive.zip"])
def test_an_oversized_match_is_refused(tmp_path, monkeypatch, place):
    monkeypatch.setattr(module, "MAX_MATCH_BYTES", 10)
    with pytest.raises(UserError, match=r"1\.json holds .* limit"):
        list(match_files(write_files([("1.json", b" " * 11)], tmp_path / place)))
