import json
import sys
from typing import NamedTuple

import pytest

from exhibit.cli import main


class Run(NamedTuple):
    failure: str | None
    out: str
    err: str


@pytest.fixture
def simulate(data, monkeypatch, capsys):
    def run(arguments, *, on_terminal=False):
        monkeypatch.setattr(
            sys, "argv", ["exhibit", "simulate", *arguments.split(), "--data", str(data.root)]
        )
        monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
        try:
            main()
        except SystemExit as stop:
            return Run(stop.code, *capsys.readouterr())
        return Run(None, *capsys.readouterr())

    return run


def test_old_maid_reports_losses_by_seat_with_the_dealer_first(simulate):
    run = simulate("old-maid --seats 4 --games 1000 --seed 1 --json")
    report = json.loads(run.out)
    assert (run.failure, run.err) == (None, "")
    assert (report["games"], report["called_off"]) == (1000, 0)
    assert report["mean_moves"] == pytest.approx(37.5, abs=1.2)
    assert report["losses"] == pytest.approx([0.184, 0.152, 0.336, 0.328], abs=0.05)
    assert "wins" not in report


def test_named_players_change_seats_and_are_reported_in_the_order_given(simulate):
    report = json.loads(simulate("happy-families --games 30 --players random,expert,random --json").out)
    assert report["wins"][1] > 0.8
    assert sum(report["wins"]) == pytest.approx(1)
    assert sum(report["whole_game_wins"]) == pytest.approx(1)
    assert "losses" not in report

    report = json.loads(simulate("old-maid --games 900 --players random,random,random --json").out)
    assert report["losses"] == pytest.approx([1 / 3] * 3, abs=0.06)


def test_the_same_seed_plays_the_same_games(simulate):
    first, again, other = (simulate(f"old-maid --games 20 --seed {seed} --json").out for seed in (1, 1, 2))
    assert first == again != other


def test_without_json_it_prints_a_table(simulate):
    lines = simulate("old-maid --seats 3 --games 10").out.splitlines()
    assert lines[:2] == ["Old Maid", "Games: 10 (0 called off)"]
    assert [line.split()[0] for line in lines[4:]] == ["Seat", "0", "1", "2"]

    lines = simulate("happy-families --games 2 --players expert,random").out.splitlines()
    assert [line.split()[0] for line in lines[4:]] == ["Player", "expert", "random"]
    assert "Won part one" in lines[4]


def test_progress_goes_to_a_terminal_and_stays_out_of_the_json(simulate):
    run = simulate("old-maid --games 20 --json", on_terminal=True)
    assert "100%" in run.err
    assert json.loads(run.out)["games"] == 20


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("old-maid --games 0", "--games must be from 1 to 1,000,000, not 0."),
        ("old-maid --games 1000001", "--games must be from 1 to 1,000,000, not 1,000,001."),
        ("old-maid --seats 1", "Old Maid can seat from 2 to 35 players, not 1."),
        ("old-maid --seats 0", "Old Maid can seat from 2 to 35 players, not 0."),
        ("old-maid --seats 36", "Old Maid can seat from 2 to 35 players, not 36."),
        ("old-maid --seats 3 --players random", "--players needs one level for each of the 3 seats, not 1."),
        (
            "old-maid --players random,wizard",
            "There is no level called “wizard”: choose from random, forgetful, deducer, expert.",
        ),
    ],
)
def test_a_bad_request_fails_with_one_sentence(simulate, arguments, complaint):
    assert simulate(arguments) == Run(complaint, "", "")


@pytest.mark.parametrize("name", ["snap", "caf\udce9"])
def test_an_unknown_game_is_answered_with_the_games_that_exist(simulate, name):
    failure = simulate(name).failure
    assert failure.startswith(f"There is no game called “{name}”: choose from ")
    assert "old-maid" in failure
    assert "happy-families" in failure
