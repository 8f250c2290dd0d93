import pytest

from tests.support.jar import JarAdd


@pytest.fixture
def jar(tmp_path):
    return JarAdd(tmp_path / "jar")
