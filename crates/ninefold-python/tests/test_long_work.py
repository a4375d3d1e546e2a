"""Each of these would never end if its time-out, Ctrl-C or the release of the GIL failed."""

import multiprocessing
import subprocess
import sys

import pytest
from samples import BLANK, EASY, EASY_SOLVED

import ninefold
from ninefold import batch

# Only a guard against a hang.
PATIENCE = 120


@pytest.mark.parametrize("threads", [1, 3])
def test_a_timeout_is_for_each_puzzle(threads):
    result = batch.count([BLANK, EASY, BLANK, EASY], limit=None, timeout=0.05, threads=threads)
    assert result.status.tolist() == ["timeout", "unique"] * 2
    assert ninefold.count(BLANK, limit=None, timeout=0.05, threads=threads).status == "timeout"


@pytest.mark.parametrize(
    "call",
    [
        "ninefold.count(BLANK, limit=None)",
        "ninefold.check(BLANK, limit=None)",
        "collections.deque(ninefold.solutions(BLANK), 0)",
        "collections.deque(ninefold.trace(BLANK), 0)",
        "ninefold.generate(clues=17, symmetry='none', timeout=None)",
        "batch.count([EASY, BLANK] * 5000, limit=None, threads=1)",
        "batch.count([EASY, BLANK], limit=None, threads=4)",
        "batch.check(numpy.broadcast_to(numpy.uint8(0), (10**9, 81)))",
    ],
)
def test_another_thread_runs_and_its_ctrl_c_ends_the_work(call):
    code = f"""
import collections, signal, sys, threading, numpy, ninefold
from ninefold import batch
BLANK, EASY = {BLANK!r}, {EASY!r}
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    {call}
except KeyboardInterrupt:
    sys.exit(42 if ninefold.solve(EASY).status == "unique" else 1)
"""
    assert (
        subprocess.run([sys.executable, "-c", code], timeout=PATIENCE, check=False).returncode == 42
    )


def work(copies):
    counted = ninefold.count(BLANK, limit=1_000_000, threads=2)
    return batch.solve([EASY] * copies, threads=2).solution[-1], counted.count


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_process_works_after_its_parent_has_used_threads():
    expected = work(5000)
    assert expected == (EASY_SOLVED, 1_000_000)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(work, [5000, 3]).get(PATIENCE) == [expected] * 2
