import pytest

from etl_lessons.grading.student import Lookup, Student

CLASS = [
    Student("007", "Lee, Ann", email="ann.lee@example.edu"),
    Student("=bo", "Bo Paz"),
    Student("a", "राम"),
    Student("b", "रमा"),
    Student("c", "Li Wang"),
    Student("d", "Wang Li"),
    Student("e", "Di Wu"),
    Student("f", "Di Wu"),
]


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("7", ["007"]),
        ("Ann Lee", ["007"]),
        ("ANN.LEE", ["007"]),
        ("'=bo", ["=bo"]),
        ("pazbó", ["=bo"]),
        ("राम_", ["a"]),
        ("wangli", ["d"]),
        ("Di Wu", ["e", "f"]),
        ("Ann", []),
        ("", []),
    ],
)
def test_the_closest_match_decides(text, ids):
    assert [student.id for student in Lookup(CLASS).find(text)] == ids
