import threading
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from exhibit.web.giving_way import GivingWay

PATIENCE_SECONDS = 30


class Answers:
    """The request called "held" lasts until it is let go."""

    def __init__(self):
        self.begun, self.let_go, self.ended = threading.Event(), threading.Event(), []

    def __call__(self, name, _start_response):
        if name == "held":
            self.begun.set()
            self.let_go.wait(PATIENCE_SECONDS)
        if name == "failing":
            raise ValueError(name)
        self.ended.append(name)


@pytest.mark.parametrize(
    ("quick_seconds", "watched_seconds", "order"),
    [(PATIENCE_SECONDS, 0.05, ["held", "next"]), (0.001, PATIENCE_SECONDS, ["next", "held"])],
)
def test_a_request_waits_for_a_quick_one_but_not_for_a_slow_one(quick_seconds, watched_seconds, order):
    answers = Answers()
    server = GivingWay(answers, quick_seconds)
    with ThreadPoolExecutor(2) as threads:
        threads.submit(server, "held", None)
        answers.begun.wait(PATIENCE_SECONDS)
        wait([threads.submit(server, "next", None)], watched_seconds)
        answers.let_go.set()
    assert answers.ended == order


def test_a_request_that_fails_gives_up_its_turn():
    answers = Answers()
    server = GivingWay(answers, 10 * PATIENCE_SECONDS)
    with pytest.raises(ValueError, match="failing"):
        server("failing", None)
    following = threading.Thread(target=server, args=("next", None), daemon=True)
    following.start()
    following.join(PATIENCE_SECONDS)
    assert answers.ended == ["next"]
