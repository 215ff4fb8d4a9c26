"""Imports a file with the real command into a new data folder, and reports its cost.

python -m tools.measure_import ../shared/samples/bench/cmoa.csv.gz --records 87289 --megabytes 300
"""

import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from exhibit.catalogue import imports
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk import starting


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False))
@click.option("--records", type=int, help="Fail unless this many are added.")
@click.option("--megabytes", type=int, help="Fail if the import takes more memory than this.")
def main(file: str, records: int | None, megabytes: int | None) -> None:
    with TemporaryDirectory() as folder:
        data = DataFolder(Path(folder))
        starting.prepare(data)
        started = time.monotonic()
        command = [sys.executable, "-m", "exhibit", "import", file, "--skip-bad-rows", "--data", folder]
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        seconds = time.monotonic() - started
        if status:
            sys.exit("The import failed.")
        with closing(Catalogue(data.catalogue)) as catalogue:
            added = sum(each.counts["added"] for each in imports.newest_first(catalogue))
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    processor = usage.ru_utime + usage.ru_stime
    print(
        f"{added:,} records in {seconds:.1f} s ({processor:.1f} s of processor), with {peak:.0f} MB at most"
    )
    if records not in (None, added) or (megabytes and peak > megabytes):
        sys.exit("That is not what was asked for.")


if __name__ == "__main__":
    main()
