import shutil

import pytest

from tests.promises import FOLDER


@pytest.fixture
def stored(tmp_path):
    """A copy of the user's files, in the working folder."""
    shutil.copytree(FOLDER / "format-1", tmp_path, dirs_exist_ok=True)
