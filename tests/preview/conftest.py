import re
import subprocess
import sys

import pytest


@pytest.fixture
def preview(harbour):
    """The real command, on the invented game's house rules, with its address."""
    command = [sys.executable, "-m", "aids", "preview", "harbour-house-rules.yaml", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.address = re.search(r"http://\S+", process.stdout.readline())[0]
        yield process
        process.terminate()
        assert process.communicate()[1] == ""
