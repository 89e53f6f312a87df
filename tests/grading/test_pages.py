from tests.grading.classroom import HALF, rows_in, zipped

MARKUP = "<img src=x onerror=alert(1)>"
NAMES = [
    "王明",
    "Иван",
    "محمد",
    "राम",
    "=1+1",
    "a\x1b[2Jb",
    MARKUP,
    "a?",
    "a*",
    "con",
    "#%",
    "é" * 200,
]


def test_names_in_any_script_get_a_page_each_and_stay_text(room):
    noisy = f"def add_up(amounts):\n    print({MARKUP!r})\n    raise ValueError({MARKUP!r})"
    notebook = room.notebook(add_up=noisy, tally=HALF, why=f'why = "{MARKUP} \\ud800"')
    source = room.save("all.zip", zipped({f"{name}.ipynb": notebook for name in NAMES}))
    graded = room.grade("--roster", room.save("roster.csv", "id\nann\n"), source=source)
    assert graded.keys() == {"ann", "'=1+1", *NAMES} - {"=1+1"}
    assert "a\\x1b[2Jb" in room.printed
    assert "\x1b" not in room.printed
    pages = list(room.out.rglob("*.html"))
    assert len(pages) == 2 * len(NAMES) + 1
    for page in pages:
        html = page.read_text(encoding="utf-8")
        assert "<img" not in html
        assert "&lt;img" in html
    for table in room.out.glob("*.csv"):
        assert not any(cell.startswith("=") for row in rows_in(table) for cell in row.values())
