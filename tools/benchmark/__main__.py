"""Benchmark the exhibit against comparable tools (its peers), on loopback. It needs Debian or a relative.

Each result is saved as soon as it is measured, so an interrupted run can be resumed.
"""

import argparse
import compileall
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import msgspec

import exhibit
from tools.benchmark import (
    bulk,
    cutting,
    harvest,
    importing,
    machine,
    pages,
    phone,
    restart,
    search,
    sharing,
    stalls,
    tables,
    taps,
    tiles,
)
from tools.benchmark.datasets import RECORDS, SIZES, Datasets
from tools.benchmark.figures import Figure, WrongAnswerError, compute_growth, format_table
from tools.benchmark.peers import Peers

Row = Callable[[Datasets, Peers], list[Figure]]

AT_EVERY_SIZE: dict[str, Row] = {
    "search": search.measure,
    "pages": pages.measure,
    "restart": restart.measure,
    "import": importing.measure,
}
ROWS: dict[str, Row] = {
    **AT_EVERY_SIZE,
    "tiles": tiles.measure,
    "cutting": cutting.measure,
    "master": cutting.measure_master,
    "taps": taps.measure,
    "phone": phone.measure,
    "tables": tables.measure,
    "stalls": stalls.measure,
    "bulk": bulk.measure,
    "sharing": sharing.measure,
    "harvest": harvest.measure,
}


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"from {', '.join(ROWS)}; default: all")
    parser.add_argument(
        "--size",
        action="append",
        choices=SIZES,
        help=f"the sample catalogue, a tenth of it or ten copies, for {', '.join(AT_EVERY_SIZE)}; "
        "may be repeated; default: all",
    )
    parser.add_argument("--again", action="store_true", help="measure even what has a result already")
    parser.add_argument("--prepare", action="store_true", help="only fetch the peers and build the data")
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path.home() / ".cache" / "exhibit-benchmark",
        help="for the peers, the data and the results; default: %(default)s",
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
    if options.size and "full" not in options.size and (others := set(options.rows) - set(AT_EVERY_SIZE)):
        parser.error(f"{min(others)} is measured only at the full size")
    return options


def _load_or_measure(name: str, datasets: Datasets, peers: Peers, *, again: bool) -> list[Figure]:
    path = datasets.folder / "results" / f"{name}-{datasets.size}.json"
    if again or not path.exists():
        print(f"Measuring {name} ({datasets.size}), at a load of {os.getloadavg()[0]:.1f}", file=sys.stderr)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(msgspec.json.encode(ROWS[name](datasets, peers)))
    else:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))
        print(f"Showing {name} ({datasets.size}) as measured at {when}: --again measures it afresh")
    return msgspec.json.decode(path.read_bytes(), type=list[Figure])


def main() -> None:
    options = _parse_options()
    folder, sizes = options.folder.resolve(), options.size or list(SIZES)
    peers = Peers(folder / "peers")
    peers.install()
    compileall.compile_dir(Path(exhibit.__file__).parent, quiet=1)  # as pip does for the peers
    print(machine.describe_machine(), peers.read_versions(), sep="\n")
    by_size: dict[str, list[Figure]] = {}
    for size in sizes:
        datasets = Datasets(folder, options.samples.resolve(), size)
        if options.prepare:
            datasets.prepare(peers)
            continue
        names = [name for name in options.rows or ROWS if size == "full" or name in AT_EVERY_SIZE]
        if not names:
            continue
        figures = [
            each for name in names for each in _load_or_measure(name, datasets, peers, again=options.again)
        ]
        by_size[size] = figures
        print(f"\nCatalogue: {size}\n\n{format_table(figures)}", flush=True)
    for smaller, larger in (("tenth", "full"), ("full", "tenfold")):
        if smaller in by_size and larger in by_size:
            print(f"\nCost of ten times the data, from {smaller} to {larger}\n")
            print(format_table(compute_growth(by_size[smaller], by_size[larger])))


if __name__ == "__main__":
    try:
        main()
    except WrongAnswerError as error:
        sys.exit(f"A wrong answer, so nothing was recorded for this row: {error}")
    except KeyboardInterrupt:
        sys.exit("Stopped. The finished rows are kept: run it without --again to carry on.")
