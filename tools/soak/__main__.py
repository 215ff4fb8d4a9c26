import argparse
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.running import free_port
from tools.soak.run import soak

MAX_GROWTH = 0.10
VISITS_PER_KILL = 100


def main() -> None:
    parser = argparse.ArgumentParser(description="Play visits in one page, and look for faults and leaks.")
    parser.add_argument("--visits", type=int, default=2000)
    visits, began = parser.parse_args().visits, time.monotonic()
    with TemporaryDirectory() as scratch:
        found = soak(Path(scratch) / "data", free_port(), visits, max(1, visits // VISITS_PER_KILL))
    kinds = ", ".join(f"{count:,} {kind}" for kind, count in found.visits.items())
    print(f"{kinds}; {found.kills} server kills; {(time.monotonic() - began) / 60:.1f} minutes")
    for name, growth in found.growth.items():
        print(f"{name}: {found.warm[name]:,} after warm-up, {found.last[name]:,} at the end ({growth:+.1%})")
    print("\n".join(found.faults) or "No stuck screen and no uncaught error.")
    sys.exit(bool(found.faults) or any(growth > MAX_GROWTH for growth in found.growth.values()))


main()
