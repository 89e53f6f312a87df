from playwright.sync_api import expect

from etl_lessons.course.lessons import find_course, lessons_of
from etl_lessons.course.notebook import code_cell, code_cells, write_notebook

PLACES = {"row": "03", "joins": "07", "tally": "08", "rerun": "09", "watermark": "10"}


def test_each_explorer_is_in_its_lesson_with_a_still_picture():
    for name, number in PLACES.items():
        [lesson] = lessons_of(find_course(), number)
        [cell] = [c for c in code_cells(lesson.notebook) if c["source"] == f"explore_{name}()"]
        assert "<table" in "".join(cell["outputs"][0]["data"]["text/html"])


def test_each_explorer_redraws_when_a_control_changes(lab):
    imports = "\n".join(f"from etl_lessons.explorers.{n} import explore_{n}" for n in PLACES)
    cells = [code_cell("imports", imports), *(code_cell(n, f"explore_{n}()") for n in PLACES)]
    notebook = lessons_of(find_course())[0].notebook | {"cells": cells}
    write_notebook(lab.workspace / "explorers.ipynb", notebook)
    lab.open("explorers.ipynb")
    lab.command("notebook:run-all-cells")

    row = lab.select("explore_row")
    row.get_by_label("Pick").select_option(label="a correction")
    expect(row).to_contain_text("the two merge")
    row.get_by_label("or edit").fill("107,<b>zoe</b>,-1,2026-08-03,paid")
    row.get_by_label("or edit").press("Enter")
    expect(row).to_contain_text("Rejected: negative amount")
    expect(row).to_contain_text("<b>zoe</b>")

    joins = lab.select("explore_joins")
    joins.get_by_label("Join", exact=True).select_option(label="left")
    expect(joins).to_contain_text("Joined: 6 rows, 224 runs")

    tally = lab.select("explore_tally")
    tally.get_by_label("a short row").check()
    expect(tally).to_contain_text("Rows: 16 = 12 + 3 + 1")

    rerun = lab.select("explore_rerun")
    rerun.get_by_label("Load").select_option(label="overwrite")
    expect(rerun).to_contain_text("Order total 209.50, not 554.75")

    watermark = lab.select("explore_watermark")
    watermark.get_by_label("Read rows").select_option(label=">=")
    expect(watermark).to_contain_text("Lost: 104, 106.")
