from datetime import date

import pytest

from exhibit.gallery.screens import usage
from tools.chromium import chromium_on_path
from tools.running import free_port
from tools.soak.run import soak


@pytest.mark.slow
def test_a_short_soak_finds_no_stuck_screen_no_error_and_no_nodes_left_behind(data):
    if not chromium_on_path():
        pytest.skip("the soak needs Chromium or Chrome on PATH.")
    found = soak(data.root, free_port(), visits=4, kills=1)
    assert (found.faults, found.visits.total(), found.kills) == ([], 4, 1)
    first, *others = found.finished.values()
    assert (first, set(others)) == (1, {0})
    # The heap takes longer than this to settle.
    assert found.growth["page 1 DOM nodes"] <= 0.1
    assert {each.kind for each in usage.list_counts(data, date.min, date.max)} >= {
        "visit",
        "started",
        "finished",
    }
