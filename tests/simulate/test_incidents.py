from contextlib import closing

import pytest

from etl_lessons.errors import UserError
from etl_lessons.simulate.incidents import STORIES, open_incident, story_of
from etl_lessons.simulate.incidents.incident import Incident


@pytest.mark.parametrize("name", STORIES)
def test_a_seed_gives_one_story_and_other_seeds_give_others(name):
    assert story_of(1, name) == story_of(1, name)
    assert len({story_of(seed, name).page + story_of(seed, name).log[0] for seed in range(9)}) > 4


@pytest.mark.parametrize("name", STORIES)
def test_the_page_finds_the_files_and_the_damaged_tables(name, tmp_path, capsys):
    story = story_of(1, name)
    incident = Incident(story, tmp_path)
    with closing(incident.db):
        incident.damage()
        for table, rows in story.after.items():
            assert len(incident.sql(f"SELECT * FROM {table}")) == len(rows)
    delivered = {file for run in story.runs for file in run.files}
    assert {path.name for path in tmp_path.iterdir()} == delivered - set(story.deleted)
    incident.show_page()
    incident.show_files()
    shown = capsys.readouterr().out
    assert all(text in shown for text in [story.page, *story.log, *delivered - set(story.deleted)])


def test_a_job_of_your_own_keeps_only_what_it_commits(tmp_path):
    def job(path, db):
        with db:
            db.execute("INSERT INTO till_sales VALUES (?, 'saved', 1)", [path.stem])
        db.execute("INSERT INTO till_sales VALUES (?, 'lost', 1)", [path.stem])

    incident = open_incident("doubled_revenue", tmp_path, job)
    items = incident.sql("SELECT item FROM till_sales WHERE cents = 1")["item"].tolist()
    assert items == ["saved"] * 4


def test_an_unknown_incident_lists_the_known_ones(tmp_path):
    with pytest.raises(UserError, match=r"no incident 'fire'.*low_stock"):
        open_incident("fire", tmp_path)


def test_a_folder_with_files_is_left_alone(tmp_path):
    (tmp_path / "orders.csv").write_text("mine", encoding="utf-8")
    with pytest.raises(UserError, match="not empty"):
        open_incident("short_takings", tmp_path)
    assert (tmp_path / "orders.csv").read_text(encoding="utf-8") == "mine"
