"""Every block of Python in the docs runs, in order, beside the files that it names."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from samples import EASY

import ninefold

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize(
    "page", ["README.md", "docs/python.md", "crates/ninefold-python/README.md"]
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = [str(it) for it in ninefold.generate(30, level="easy", seed=1)]
    test = pd.DataFrame({"puzzle": lines[:10]})
    train = pd.DataFrame({"puzzle": [*lines[8:], str(ninefold.shuffle(lines[20])), None]})
    test.to_parquet("test.parquet")
    train.to_parquet("train.parquet")
    test.to_csv("puzzles.csv")
    Path("paper.txt").write_text(EASY)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert blocks
    subprocess.run([sys.executable, "-W", "error", "-c", "\n".join(blocks)], check=True)


def test_the_packages_own_example_runs():
    assert doctest.testmod(ninefold) == (0, 2)
