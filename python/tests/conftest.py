import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
os.environ["LUDOLAB"] = str(ROOT / "dist" / "cli" / "main.js")
os.environ["PYTHONPATH"] = str(ROOT / "python" / "src")


@pytest.fixture(autouse=True)
def in_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
