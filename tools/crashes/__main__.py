import argparse
import random
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.crashes.rounds import Outcome, mount_small_disk, open_trial
from tools.crashes.work import WORK


def run_rounds(times: int, name: str, one_round: Callable[[], Outcome]) -> int:
    """Rounds in which the work finished first are judged too, but not counted. Returns the faults."""
    interrupted = faults = 0
    while interrupted < times:
        outcome = one_round()
        interrupted += outcome.was_interrupted
        faults += len(outcome.faults)
        for fault in outcome.faults:
            print(f"{name}: {fault}")
    print(f"{name}: {interrupted} interruptions, {faults} faults", flush=True)
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description="Kill the exhibit, or fill its disk, while it writes.")
    parser.add_argument("--kills", type=int, default=500, help="shared among edits, uploads and imports")
    parser.add_argument("--full-disks", type=int, default=150, help="shared likewise")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, faults = random.Random(options.seed), 0
    for place, name in enumerate(WORK):
        with (
            tempfile.TemporaryDirectory() as scratch,
            open_trial(name, Path(scratch)) as work,
            mount_small_disk(Path(scratch) / "disk") as disk,
        ):
            kills, fills = ((count + place) // len(WORK) for count in (options.kills, options.full_disks))
            faults += run_rounds(kills, f"{name}, killed", partial(work.kill, rng))
            how = "disk full" if disk else "file size limited"
            faults += run_rounds(fills, f"{name}, {how}", partial(work.fill_disk, rng, disk))
    sys.exit(bool(faults))


main()
