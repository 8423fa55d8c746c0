import re
import subprocess
import sys
from pathlib import Path

import pytest


def test_a_short_run_gives_only_verdicts_and_refusals(tmp_path):
    pytest.importorskip("resource", reason="the caps on time and memory need POSIX")
    command = [sys.executable, Path(__file__).with_name("certificates.py"), "--files", "2000"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    *outcomes, failed = map(int, re.findall(r"\d+", done.stdout)[:4])
    assert (sum(outcomes), failed) == (2000, 0) and min(outcomes) > 80
