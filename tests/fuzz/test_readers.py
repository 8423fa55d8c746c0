import re
import subprocess
import sys
from pathlib import Path

import pytest


def test_a_short_run_gives_only_values_and_refusals(tmp_path):
    pytest.importorskip("resource", reason="the caps on time and memory need POSIX")
    command = [sys.executable, Path(__file__).with_name("readers.py"), "--files", "600", "--stretch", "60"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    read, refused, failed = map(int, re.findall(r"\d+", done.stdout)[:3])
    assert (read + refused, failed) == (3000, 0) and min(read, refused) > 50
