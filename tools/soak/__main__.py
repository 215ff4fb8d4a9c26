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
    parser = argparse.ArgumentParser(description="Play visits at the kiosk, and look for faults and leaks.")
    parser.add_argument(
        "--visits", type=int, default=2000, help="every tenth finishes the next game or story"
    )
    parser.add_argument("--real", action="store_true", help="paint, and play animations at their own pace")
    parser.add_argument("--pages", type=int, default=1, help="how many kiosk pages share the visits")
    options, began = parser.parse_args(), time.monotonic()
    if min(options.visits, options.pages) < 1:
        parser.error("--visits and --pages must be at least 1")

    def report(line: str) -> None:
        print(f"{(time.monotonic() - began) / 60:5.1f} min  {line}", flush=True)

    with TemporaryDirectory() as scratch:
        data, kills = Path(scratch) / "data", max(1, options.visits // VISITS_PER_KILL)
        found = soak(
            data, free_port(), options.visits, kills, is_real=options.real, pages=options.pages, report=report
        )
    kinds = ", ".join(f"{count:,} {kind}" for kind, count in found.visits.items())
    print(f"{kinds}; {found.kills} server kills; {(time.monotonic() - began) / 60:.1f} minutes")
    for goal, count in found.finished.items():
        print(f"{goal}: {count:,} finished")
    for activity, count in found.activities.items():
        print(f"{activity} in stories: {count:,}")
    for name, growth in sorted(found.growth.items()):
        print(f"{name}: {found.warm[name]:,} after warm-up, {found.last[name]:,} at the end ({growth:+.1%})")
    print("\n".join(found.faults) or "No stuck screen and no uncaught error.")
    sys.exit(bool(found.faults) or any(growth > MAX_GROWTH for growth in found.growth.values()))


main()
