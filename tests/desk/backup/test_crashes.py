import random

import pytest

from tools.crashes.rounds import mount_small_disk, open_trial
from tools.crashes.work import WORK


@pytest.mark.parametrize("rounds", [1, pytest.param(3, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", WORK)
def test_what_was_acknowledged_outlives_a_kill_or_a_full_disk_and_nothing_is_half_done(
    name, rounds, tmp_path
):
    chance = random.Random(6)
    with open_trial(name, tmp_path) as work, mount_small_disk(tmp_path / "disk") as disk:
        for one_round in (
            lambda: work.kill(chance),
            lambda: work.fill_disk(chance, disk),
            lambda: work.fill_disk(chance, None),
        ):
            interruptions = 0
            for _ in range(20 * rounds + 20):
                outcome = one_round()
                assert outcome.faults == []
                if (interruptions := interruptions + outcome.was_interrupted) == rounds:
                    break
            assert interruptions == rounds
