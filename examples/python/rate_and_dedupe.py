"""Drops the duplicates from a folder of Parquet files, even disguised ones, and rates the rest.

It runs on a Ray cluster. The files need a column `puzzle`, and a column `id` by which the first of
equivalent puzzles is chosen. Every other column is kept.
"""

import argparse
import os

# Ray reads these as it starts. They turn off its usage statistics, and keep a cluster that this
# program starts on the loopback address.
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")

import numpy as np
import pyarrow as pa
import ray

from ninefold import batch


def add_canonical(table: pa.Table) -> pa.Table:
    # Ray gives each task one core.
    forms = batch.canonical(table["puzzle"], threads=1).canonical
    return table.append_column("canonical", forms.fill_null(""))


def keep_first(table: pa.Table) -> pa.Table:
    """Keeps the first row of each form, and every row that has no form."""
    table = table.sort_by([("canonical", "ascending"), ("id", "ascending")])
    forms = table["canonical"].to_numpy()
    is_first = np.ones(len(forms), bool)
    is_first[1:] = forms[1:] != forms[:-1]
    return table.filter(is_first | (forms == ""))


def add_rating(table: pa.Table) -> pa.Table:
    rated = batch.rate(table["puzzle"], threads=1, timeout=60)
    for name in "status", "rating", "level":
        table = table.append_column(name, pa.array(rated[name], from_pandas=True))
    return table


def rate_and_dedupe(source: str, target: str) -> None:
    puzzles = ray.data.read_parquet(source).map_batches(add_canonical, batch_format="pyarrow")
    # Sorting brings the rows of a form into one block. With no batch size, a batch is a block.
    distinct = puzzles.sort("canonical").map_batches(
        keep_first, batch_format="pyarrow", batch_size=None
    )
    distinct.map_batches(add_rating, batch_format="pyarrow").write_parquet(
        target, mode=ray.data.SaveMode.ERROR
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", help="a folder of Parquet files")
    parser.add_argument("target", help="a folder that does not exist yet")
    parser.add_argument("--address", default="local", help="a running cluster's address")
    arguments = parser.parse_args()
    ray.init(arguments.address, include_dashboard=False)
    rate_and_dedupe(arguments.source, arguments.target)
