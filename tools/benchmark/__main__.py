"""Measure the figures in docs/performance.md, on loopback. It needs Debian or a relative."""

import argparse
import compileall
import os
import sys
from collections.abc import Callable
from pathlib import Path

import exhibit
from tools.benchmark import first_start, importing, machine, pages, phone, search, taps, tiles
from tools.benchmark.datasets import RECORDS, Datasets
from tools.benchmark.figures import Figure, WrongAnswerError, format_table
from tools.benchmark.peers import Peers

ROWS: dict[str, Callable[[Datasets, Peers], list[Figure]]] = {
    "phone": phone.measure,
    "taps": taps.measure,
    "start": first_start.measure,
    "pages": pages.measure,
    "search": search.measure,
    "tiles": tiles.measure,
    "import": importing.measure,
    "tenfold": importing.measure_tenfold,
}


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"from {', '.join(ROWS)}; default: all")
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path.home() / ".cache" / "exhibit-benchmark",
        help="for the peers and the data; default: %(default)s",
    )
    parser.add_argument(
        "--samples",
        type=Path,
        default=Path(__file__).parents[3] / "shared" / "samples",
        help="the sample files; default: %(default)s",
    )
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"there is no row called {min(unknown)}")
    if not (options.samples / RECORDS).is_file():
        parser.error(f"there is no {RECORDS} in {options.samples}: name the samples' folder with --samples")
    return options


def main() -> None:
    options = _parse_options()
    peers = Peers(options.folder.resolve() / "peers")
    peers.install()
    compileall.compile_dir(Path(exhibit.__file__).parent, quiet=1)  # as pip does for the peers
    print(machine.describe_machine(), peers.read_versions(), sep="\n")
    datasets = Datasets(options.folder.resolve(), options.samples.resolve())
    figures: list[Figure] = []
    try:
        for name in options.rows or ROWS:
            print(f"Measuring {name}, at a load of {os.getloadavg()[0]:.1f}", file=sys.stderr)
            figures += ROWS[name](datasets, peers)
    finally:  # so that a row that fails does not lose those before it
        print(f"\n{format_table(figures)}")


if __name__ == "__main__":
    try:
        main()
    except WrongAnswerError as error:
        sys.exit(f"A wrong answer, so this row has no figures: {error}")
