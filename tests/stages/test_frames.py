import json
import re
import shutil
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from etl_lessons.errors import UserError
from etl_lessons.stages.files import File
from etl_lessons.stages.reading.frames import read_frame, read_rows
from etl_lessons.stages.reading.headers import Wanted
from etl_lessons.stages.tables import read_table

WANTED = Wanted(["id", "amount"], ["note"])
CELLS = ["1", "", " ", "é", "NA", '"a,b"', '"a""b"', ' "a"', '"a\n1,2,3\nb"', '"open', 'shut"']
CELLS += ["Total", "Итого", "a\0", "id,amount,note", "\x1a"]
ROW = st.lists(st.sampled_from(CELLS), min_size=3, max_size=3) | st.lists(
    st.sampled_from(CELLS), max_size=4
)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.permutations(["id", "amount", "note"]),
    st.lists(ROW, max_size=8),
    st.sampled_from(",;\t|"),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_arrow_and_the_plain_reader_agree_on_any_file(header, rows, separator, ending):
    text = "\n".join(map(",".join, [header, *rows]))
    file = File("a.csv", text.replace(",", separator).replace("\n", ending).encode())
    try:
        table = read_table(file, WANTED.required, WANTED.optional)
    except UserError as error:
        with pytest.raises(UserError, match=re.escape(str(error))):
            read_rows([file], WANTED, {}, None)
        return
    got = read_rows([file], WANTED, {}, None)[0].rows.to_pylist()
    good = [[row[name] for name in ["line", *header]] for row in got if not row.get("fault")]
    assert good == [[line, *row] for line, row in zip(table.lines, table.rows, strict=True)]
    bad = [(row["line"], row["fault"]) for row in got if row.get("fault")]
    assert bad == [(row.line, row.reason) for row in table.malformed]


def test_every_case_of_csv_spectrum(shared_data):
    for case in (shared_data / "csv-spectrum" / "json").glob("*.json"):
        expected = json.loads(case.read_text(encoding="utf-8"))
        fields = list(expected[0])
        frame = read_frame(case.parents[1] / "csvs" / f"{case.stem}.csv", Wanted(fields))
        assert frame[fields].to_dict("records") == expected


def test_a_zip_is_read_in_counting_order_without_its_clutter(tmp_path):
    with ZipFile(tmp_path / "a.zip", "w") as archive:
        for name in ["d10.csv", "d2 (1).csv", "d2.csv"]:
            archive.writestr(name, "id,amount\n1,2")
        for name in ["README.txt", "__MACOSX/._d2.csv", "~$d2.xlsx", ".ipynb_checkpoints/d2.csv"]:
            archive.writestr(name, "no table")
    files = read_frame(tmp_path / "a.zip", WANTED)["file"]
    assert files.tolist() == ["d2.csv", "d2 (1).csv", "d10.csv"]


def test_files_of_one_name_are_told_apart(tmp_path):
    paths = [tmp_path / month / "orders.csv" for month in ("jan", "feb")]
    for path in paths:
        path.parent.mkdir()
        path.write_text("id,amount\n1,2", encoding="utf-8")
    assert read_frame(paths, WANTED)["file"].tolist() == list(map(str, paths))


def test_a_folder_with_no_table_says_so(tmp_path):
    with pytest.raises(UserError, match=r"holds no \.csv"):
        read_frame(tmp_path, WANTED)


def folder_of(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("id,amount\n1,2", encoding="utf-8")
    return folder


def test_only_a_readme_or_a_licence_itself_is_clutter(tmp_path):
    tables = ["licence.csv", "licensed/may.csv", "licenses 2026.txt", "readme_orders.csv"]
    folder_of(tmp_path, *tables, "LICENSE", "Readme.txt", "notes.md", "logo.png", "shop.db")
    (tmp_path / "_SUCCESS").touch()
    assert read_frame(tmp_path, WANTED)["file"].tolist() == [t.split("/")[-1] for t in tables]


@pytest.mark.parametrize("name", ["b.xls", "b.ods", "b.json", "b.csv.gz", "old/b.zip", "orders"])
@pytest.mark.parametrize("zipped", [False, True])
def test_a_file_that_may_hold_rows_stops_the_run(tmp_path, name, zipped):
    folder = folder_of(tmp_path / "in", "a.csv", name)
    path = shutil.make_archive(tmp_path / "in", "zip", folder) if zipped else folder
    with pytest.raises(UserError, match=f"{name.split('/')[-1]} may hold rows"):
        read_frame(path, WANTED)


def test_a_link_to_a_folder_is_not_passed_over(tmp_path):
    folder = folder_of(tmp_path / "in", "a.csv")
    (folder / "june").symlink_to(folder_of(tmp_path / "june", "b.csv"))
    with pytest.raises(UserError, match="june may hold rows"):
        read_frame(folder, WANTED)


def test_where_needs_every_header_to_have_one_of_its_values(tmp_path):
    lines = [
        "id,amount,Row Type,Shop",
        "1,5,Charge,A",
        '2,5," refund",a',
        "3,5,fee,A",
        "4,5,charge,B",
    ]
    (tmp_path / "a.csv").write_text("\n".join([*lines, "5,5,charge,A,extra"]), encoding="utf-8")
    frame = read_frame(tmp_path, WANTED, {"row_type": ["charge", "refund"], "shop": "A"})
    assert (frame["line"].tolist(), frame.attrs["left_out"]) == ([2, 3, 6], 2)
