"""Runs the example for Ray on a cluster of two workers, and compares it with a single run.

`.ci/python` calls this in a network namespace that has only loopback. `--end-a-worker SECONDS`
ends one worker that long after the example has started.
"""

import argparse
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"

import pandas as pd
from ray.cluster_utils import Cluster

import ninefold
from ninefold import batch

EXAMPLE = Path(__file__).parents[3] / "examples/python/rate_and_dedupe.py"
FILES = 8


def write_puzzles(folder, count):
    """Each puzzle comes three times in disguise, in different files, and some rows are bad."""
    lines = batch.shuffle(ninefold.generate(count, seed=1), copies=3, seed=1).puzzle.tolist()
    frame = pd.DataFrame({"puzzle": [*lines, None, "oops", "oops", "." * 81]})
    frame = frame.sample(frac=1, random_state=1, ignore_index=True).reset_index(names="id")
    folder.mkdir()
    for part in range(FILES):
        frame[part::FILES].to_parquet(folder / f"{part}.parquet", index=False)
    return frame


def run_on_cluster(source, target, seconds_to_loss):
    small = {"object_store_memory": 200 << 20}
    cluster = Cluster()
    try:
        cluster.add_node(num_cpus=0, include_dashboard=False, **small)
        workers = [cluster.add_node(num_cpus=1, **small) for _ in range(2)]
        command = [sys.executable, EXAMPLE, source, target, "--address", cluster.address]
        with subprocess.Popen(command) as example:
            try:
                if seconds_to_loss:
                    time.sleep(seconds_to_loss)
                    assert example.poll() is None, "the example ended before the worker did"
                    cluster.remove_node(workers[0], allow_graceful=False)
                    print("A worker has been ended.", flush=True)
                assert example.wait(600) == 0
            finally:
                example.kill()
    finally:
        cluster.shutdown()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=300)
    parser.add_argument("--end-a-worker", type=float, metavar="SECONDS")
    arguments = parser.parse_args()
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        sys.exit("Ray listens on the network, so run this where there is only loopback.")
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "puzzles"), Path(folder, "rated")
        frame = write_puzzles(source, arguments.puzzles)
        run_on_cluster(source, target, arguments.end_a_worker)
        found = pd.read_parquet(target).sort_values("id", ignore_index=True)
    expected = frame[batch.dedupe(frame.puzzle).keep].reset_index(drop=True)
    rated = batch.rate(expected.puzzle)
    expected = expected.assign(status=rated.status, rating=rated.rating, level=rated.level)
    assert len(expected) == arguments.puzzles + 4
    pd.testing.assert_frame_equal(found[expected.columns], expected, check_dtype=False)
    print(f"ok: the cluster kept and rated the same {len(found)} of {len(frame)} rows")
