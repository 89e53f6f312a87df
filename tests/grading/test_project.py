"""`grade --project`, from a class's folders, zips and clones to its marks."""

import shutil
import sys

import pytest

from etl_lessons.grading.submissions.inbox import Entry, with_histories
from etl_lessons.project import brief
from etl_lessons.project.brief import brief_of
from etl_lessons.project.scaffold import project_files
from tests.grading.classroom import Classroom, rows_in, zipped
from tests.project.projects import changed, right_program
from tests.publishing.test_repositories import commit, git

pytestmark = pytest.mark.slow


@pytest.fixture
def room(tmp_path, cli, monkeypatch):
    """Ann and Bob have the brief that the worked project solves."""
    ours = brief_of("example")
    for module in ("uploads", "verdicts"):
        monkeypatch.setattr(
            f"etl_lessons.grading.project.{module}.brief_of",
            lambda name: (
                brief.Brief(name, *list(vars(ours).values())[1:])
                if name in ("ann", "bob")
                else brief_of(name)
            ),
        )
    return Classroom(None, tmp_path, cli)


def project(student, *change):
    files = changed(right_program("example"), *change)
    files["pyproject.toml"] = files["pyproject.toml"].replace(b"example", student.encode())
    return files | {"tests/test_mine.py": b"def test_ties(): ..."}


def under(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


def grade(room, *arguments):
    options = [] if sys.platform == "linux" else ["--no-sandbox"]
    code, room.printed, error = room.cli("grade", *arguments, "--out", room.out, *options)
    return error if code else room.grades()


@pytest.mark.skipif(not shutil.which("git"), reason="it needs Git")
def test_a_class_of_projects_is_graded_marked_and_graded_again(room):
    room.hand_in(under("ann", project("ann")) | under("dee", project("ann")))
    room.hand_in(under("cy", project_files(brief_of("cy"))) | {"eve/notes.txt": "sorry"})
    room.hand_in({"bob.zip": zipped(under("shop-main", project("bob", "cents < 0", "False")))})
    commit(room.inbox / "ann")
    git(room.inbox / "ann", "config", "core.pager", f"touch {room.folder / 'ran'}")
    assert "Add --project" in grade(room, room.inbox)
    assert grade(room, room.inbox, "--project") == {
        "ann": ("100", "graded"),
        "bob": ("90", "graded"),
        "cy": ("0", "graded"),
        "dee": ("", "unreadable"),
        "eve": ("", "unreadable"),
    }
    assert "has the id 'ann', which is not an id of dee" in room.printed
    assert "share a brief, so one program could pass for all: ann, bob." in room.read("report.html")
    assert "with a negative amount" in room.read("feedback/bob.html")
    page = room.read("mark.html")
    for text in (
        "test_ties",
        "Two facts are not",
        " Work\\n",
        "Your day ends at 03:00",
        "small steps",
    ):
        assert text in page
    assert not (room.folder / "ran").exists()

    room.define("[points]\noral = 10")
    room.mark("ann,oral,8")
    scores = grade(room)
    assert (scores["ann"], scores["bob"]) == (("108", "graded"), ("90", "graded, unmarked"))
    assert "Projects run: 0" in room.printed
    assert grade(room, room.inbox) == scores
    assert "New uploads: 0" in room.printed
    assert "has no --lessons" in grade(room, "--lessons", "01")


def test_a_platforms_download_needs_a_roster_that_settles_the_ids(room):
    stub = project_files(brief_of("ann"))
    room.hand_in({"leeann_12_345_shop.zip": zipped(stub), "raybob_13_346_shop.zip": zipped(stub)})
    assert "Add --roster" in grade(room, room.inbox, "--project")
    assert not (room.out / "grades.csv").exists()
    header = "Student,ID,SIS User ID,SIS Login ID,Section,Project (7)\nPoints Possible,,,,,50\n"
    roster = room.save("c.csv", f'{header}"Lee, Ann",12,s1,ann,A,\n"Ray, Bob",13,s2,bob,A,\n')
    scores = grade(room, room.inbox, "--project", "--roster", roster)
    assert scores == {"leeann_12": ("0", "graded"), "raybob_13": ("", "unreadable")}
    assert [row["ID"] for row in rows_in(room.out / "canvas.csv")][1:] == ["12"]


def test_one_project_is_one_student(room):
    room.hand_in(under("cy", project_files(brief_of("cy"))))
    assert grade(room, room.inbox / "cy", "--project") == {"cy": ("0", "graded")}
    assert grade(room, room.inbox) == {"cy": ("0", "graded")}
    room.hand_in(under("cy", project("ann")))
    assert grade(room, room.inbox) == {"cy": ("0", "graded")}
    assert "which is not an id of cy" in room.printed


def test_only_a_file_that_poses_as_a_projects_history_is_left_out():
    names = ["ann/BRIEF.md", "ann/git-history.txt", "ann/docs/git-history.txt", "git-history.txt"]
    kept = with_histories([Entry(tuple(name.split("/")), 0, 0, bytes) for name in names])
    assert ["/".join(entry.parts) for entry in kept] == [names[0], *names[2:]]
