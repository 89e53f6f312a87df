import pytest

from tests.grading.classroom import Classroom, make_course


@pytest.fixture(scope="session")
def small_course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("course"))


@pytest.fixture
def room(small_course, tmp_path, cli):
    return Classroom(small_course, tmp_path, cli)
