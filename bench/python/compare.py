"""Times the Python package beside `rustoku` and the Rust library, in turn and on one thread.

Each file holds sound 9x9 puzzles. The package, PyArrow and `rustoku` must be installed. Cargo
builds the library's timer.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pyarrow
import rustoku

import ninefold

BENCH = Path(__file__).parent.parent


def seconds_for(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def repeated(lines: list[str], work: Callable[[list[str]], object], seconds: float) -> list[str]:
    """As many of the lines, again and again, as `work` takes about this long on."""
    sample = lines[:50]
    count = max(1, int(len(sample) * seconds / seconds_for(lambda: work(sample))))
    return (lines * (count // len(lines) + 1))[:count]


def compare(path: Path, rounds: int, seconds: float) -> None:
    # Shuffled copies, so that no solver gains from the order of a file or of a puzzle's digits.
    lines = [str(record.puzzle) for record in ninefold.read(path)]
    copies = int(seconds / seconds_for(lambda: ninefold.batch.solve(lines, threads=1))) + 1
    shuffled = ninefold.batch.shuffle(pyarrow.array(lines), copies=copies, seed=1).puzzle
    column = shuffled.take(np.random.default_rng(1).permutation(len(shuffled)))
    many = column.to_pylist()
    array = np.frombuffer("".join(many).replace(".", "0").encode(), np.uint8).reshape(-1, 81) - 48
    wide = array.astype(np.int64)

    def peer(lines: list[str]) -> list[str]:
        return [rustoku.solve(line) for line in lines]

    def single(lines: list[str]) -> list[str]:
        return [str(ninefold.solve(line).solution) for line in lines]

    for_peer, for_single = repeated(many, peer, seconds), repeated(many, single, seconds)
    solved = ninefold.batch.solve(many[: len(for_peer)]).solution.tolist()
    if not peer(for_peer)[: len(solved)] == single(for_peer)[: len(solved)] == solved:
        sys.exit("the solutions differ")

    def batch(puzzles: object, threads: int | None = 1) -> Callable[[], float]:
        solve = ninefold.batch.solve
        return lambda: seconds_for(lambda: solve(puzzles, threads=threads)) / len(many)  # type: ignore[arg-type]

    with tempfile.NamedTemporaryFile() as file:
        array.tofile(file.name)
        timer = ["cargo", "run", "-q", "--release", "--bin", "flat", file.name]
        pipe = subprocess.PIPE
        with subprocess.Popen(timer, cwd=BENCH, stdin=pipe, stdout=pipe, text=True) as rust:

            def library(with_copy: bool = False) -> float:
                assert rust.stdin and rust.stdout
                print(file=rust.stdin, flush=True)
                return float(rust.stdout.readline().split()[with_copy]) / len(many)

            library()
            ways = {
                "rustoku": lambda: seconds_for(lambda: peer(for_peer)) / len(for_peer),
                "one call each": lambda: seconds_for(lambda: single(for_single)) / len(for_single),
                "Rust library": library,
                "Rust, on a copy": lambda: library(with_copy=True),
                "uint8 array": batch(array),
                "int64 array": batch(wide),
                "Arrow strings": batch(column),
                "list of strings": batch(many),
                "uint8 array, all cores": batch(array, threads=None),
            }
            times = [{name: way() for name, way in ways.items()} for _ in range(rounds)]

    print(f"{path.name:<24}{'microseconds':>14}{'times rustoku':>16}{'of the library':>16}")
    for name in ways:
        own = statistics.median(it[name] for it in times) * 1e6
        speed = statistics.median(it["rustoku"] / it[name] for it in times)
        share = statistics.median(it[name] / it["Rust library"] for it in times)
        print(f"  {name:<22}{own:>14.3f}{speed:>16.1f}{share:>16.2f}")


def measure_in_a_new_process(code: str) -> str:
    return subprocess.check_output([sys.executable, "-c", code], text=True).strip()


IMPORT = """
import time
started = time.perf_counter()
import ninefold
print((time.perf_counter() - started) * 1e3)
"""
MEMORY = """
import resource, numpy, ninefold.batch
peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3
puzzles = numpy.tile(numpy.array(ninefold.generate(1000, level="easy")), ({thousands}, 1, 1))
before = peak()
result = ninefold.batch.solve(puzzles)
print(round(peak() - before - result.solution.nbytes / 1.024e6))
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--seconds", type=float, default=0.2, help="for each way in a round")
    arguments = parser.parse_args()
    # These come first, because a new process inherits the peak of this one's memory.
    imports = [float(measure_in_a_new_process(IMPORT)) for _ in range(arguments.rounds)]
    print(f"Importing: {statistics.median(imports):.0f} ms")
    extra = measure_in_a_new_process(MEMORY.format(thousands=10_000))
    print(f"Ten million rows: {extra} MB beyond the input and the solutions")
    for path in arguments.files:
        compare(path, arguments.rounds, arguments.seconds)


if __name__ == "__main__":
    main()
