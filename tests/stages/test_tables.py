import json
import subprocess
import sys
from datetime import date, datetime
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from etl_lessons.errors import UserError
from etl_lessons.stages import files
from etl_lessons.stages.files import File
from etl_lessons.stages.tables import read_table

CLEAN = "id,name,runs\nP1,Zoë O’Brien,72\nP2,José,15\n"  # noqa: RUF001
RECORDS = [
    {"id": "P1", "name": "Zoë O’Brien", "runs": "72"},  # noqa: RUF001
    {"id": "P2", "name": "José", "runs": "15"},
]


def read(text, encoding="utf-8", required=("id", "name", "runs"), **options):
    return read_table(File("scores.csv", text.encode(encoding)), required, **options)


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_every_case_of_csv_spectrum(shared_data):
    cases = sorted((shared_data / "csv-spectrum" / "csvs").glob("*.csv"))
    assert len(cases) == 11
    for case in cases:
        expected = (case.parents[1] / "json" / f"{case.stem}.json").read_text(encoding="utf-8")
        assert read_table(case).records() == json.loads(expected), case.name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings_separators_and_line_endings(encoding):
    for separator in ",;\t|":
        for ending in ["\n", "\r\n", "\r"]:
            table = read(CLEAN.replace(",", separator).replace("\n", ending), encoding)
            assert (table.records(), table.lines) == (RECORDS, [2, 3])


@pytest.mark.parametrize(
    "text",
    [
        "Scores, week 1\nExported today\n\n" + CLEAN,
        "Scores,,\n,,\n" + CLEAN + ",,\n\n",
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN + "Total,,87\n",
        CLEAN + ",Grand total:,87\n",
        CLEAN + "TOTAL,87\n",
        CLEAN.replace("id,name,runs", " ID ,Name,RUNS"),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("\n", ",\n", 1),
        CLEAN.replace("72", "72,").replace("15", "15,"),
        CLEAN.replace("P2", "id,name,runs\nP2"),
        CLEAN.replace("José", ' "José"'),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    table = read(text)
    assert (table.records(), table.malformed) == (RECORDS, [])


def test_fields_are_found_by_alias_and_other_columns_are_kept():
    table = read("Runs,Team,Player ID\n7,A,P1\n", required=["id"], aliases={"id": ["player_id"]})
    assert table.column("id") == ["P1"]
    assert (table.header, table.rows) == (["Runs", "Team", "Player ID"], [["7", "A", "P1"]])


def test_a_total_is_known_wherever_its_label_is():
    table = read("runs,id,name\n7,P1,Al\n7,Total,\n7,,Total\n")
    assert (table.column("id"), table.malformed) == (["P1"], [])


def test_many_shifted_rows_are_not_taken_for_spare_separators():
    table = read("id,runs,name\nP1,1,200,\nP2,1,300,\nP3,5,\n")
    assert (table.column("id"), len(table.malformed)) == (["P3"], 2)


def test_a_name_may_be_total():
    assert read("name,id,runs\nTotal,P1,7\nTotal,,7\n").column("id") == ["P1"]


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ("P3,Al", "2 cells where the header has 3"),
        ("P3,Al,1,200", "4 cells where the header has 3"),
        ("P3,1,200,", "4 cells where the header has 3"),
        ('P3,"Al,5', "a quote that is never closed"),
        ("P3,A\0l,5", "a NUL character"),
    ],
)
@pytest.mark.parametrize("later", ["P5,Di,2", 'P5,"Di",2', 'P5,Di",2'])
def test_a_bad_row_leaves_its_neighbours_alone(bad, reason, later):
    table = read(f"id,name,runs\nP1,Bo,1\n{bad}\nP4,Cy,1\n{later}\n")
    assert (table.column("id"), table.lines) == (["P1", "P4", "P5"], [2, 4, 5])
    assert [(row.line, row.reason) for row in table.malformed] == [(3, reason)]


def test_lines_count_the_breaks_inside_a_cell():
    assert read('id,name,runs\nP1,"a\nb",1\n\nP2,c,2').lines == [2, 5]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "scores.csv is empty"),
        ("id;name\nP1;Al\n", "no column 'runs'. Its columns are 'id', 'name'"),
        ("id,name,runs,Runs\n", "2 columns named 'runs'"),
        ("\0" * 50, "not text"),
        ("PK\x03\x04 cut short", "cannot be unpacked"),
    ],
)
def test_an_unusable_file_gets_a_message(text, message):
    with pytest.raises(UserError, match=message):
        read(text)


def test_a_workbook_gives_text_and_excels_row_numbers(tmp_path):
    rows = [[], ["Report"], ["id", "x"], [101, 0.1 + 0.2], ["007", date(2026, 8, 1)]]
    rows += [[3, datetime(2026, 8, 1, 9, 30)], [4, 1.234], ["Total", 5]]
    table = read_table(workbook(tmp_path / "a.xlsx", notes=[["hello"]], data=rows), ["id", "x"])
    assert (table.column("id"), table.lines) == (["101", "007", "3", "4"], [4, 5, 6, 7])
    assert table.column("x") == ["0.3", "2026-08-01", "2026-08-01 09:30:00", "1.2340"]


def test_a_second_sheet_of_the_table_is_not_passed_over(tmp_path):
    path = workbook(tmp_path / "a.xlsx", may=[["id"], [1]], june=[["id"], [2]])
    with pytest.raises(UserError, match="several sheets: may, june"):
        read_table(path, ["id"])


def test_a_workbook_with_a_cell_in_the_far_corner_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "id", "x"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(UserError, match="spans over 50,000,000 cells"):
        read_table(tmp_path / "a.xlsx")


def test_the_size_limit_holds_for_a_file_and_for_what_it_unpacks_to(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 1_000_000)
    (tmp_path / "a.csv").write_bytes(b"0" * 2_000_000)
    with ZipFile(tmp_path / "a.xlsx", "w", ZIP_DEFLATED) as archive:
        archive.write(tmp_path / "a.csv", "xl/sharedStrings.xml")
    for name in ["a.csv", "a.xlsx"]:
        with pytest.raises(UserError, match="holds 2 MB, and the limit is 1 MB"):
            read_table(tmp_path / name)


def test_reading_needs_no_pandas():
    code = (
        "import sys; from etl_lessons.stages.tables import File, read_table;"
        "print(read_table(File('a', b'a,b\\n1,2')).rows, {'pandas', 'pyarrow'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"[['1', '2']] set()"
