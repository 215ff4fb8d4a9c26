import csv
import sqlite3
from contextlib import closing
from itertools import islice

import pytest

from tools.benchmark.answers import Answers, Query
from tools.benchmark.datasets import Datasets, build_import_command, write_peer_database
from tools.benchmark.figures import (
    PER_SECOND,
    Figure,
    WrongAnswerError,
    format_table,
    percentile,
    run_alternately,
)
from tools.benchmark.programs import run
from tools.benchmark.traces import compute_dropped_percent


def test_a_percentile_is_a_value_that_was_measured():
    assert [percentile(range(100, 0, -1), percent) for percent in (50, 95, 99)] == [50, 95, 99]
    assert percentile([3, 900, 5], 99) == 900


def test_the_sides_take_turns_to_go_first():
    order = []

    def side(name):
        return lambda turn: order.append(name) or f"{name}{turn}"

    assert run_alternately([side("a"), side("b")], 3) == [["a0", "a1", "a2"], ["b0", "b1", "b2"]]
    assert "".join(order) == "abbaab"


def test_a_shorter_time_and_a_higher_rate_both_count_as_faster():
    figures = [
        Figure("Time", "ms", 2.5, 10),
        Figure("Rate", PER_SECOND, 1200, 300),
        Figure("Limit", "MB", 200),
        Figure("Count", "", 7),
    ]
    assert format_table(figures).splitlines() == [
        "| Work | Exhibit | Peer | Ratio |",
        "| --- | --- | --- | --- |",
        "| Time | 2.5 ms | 10 ms | 4x |",
        "| Rate | 1,200 a second | 300 a second | 4x |",
        "| Limit | 200 MB |  |  |",
        "| Count | 7 |  |  |",
    ]


def test_a_frame_is_dropped_if_it_was_due_and_is_late_unreported_or_has_holes():
    states = {
        1: "PRESENTED_ALL",
        2: "DROPPED",
        4: "NO_UPDATE_DESIRED",
        5: "PRESENTED_ALL",
        6: "PRESENTED_ALL",
    }
    frames = [
        {"frame_sequence": n, "began": n * 17, "state": f"STATE_{state}", "has_missing_content": n == 5}
        for n, state in (states | {9: "DROPPED"}).items()
    ]
    mark = {"name": "deal", "ts": 0, "args": {"data": {"startTime": 0, "detail": '{"from": 0, "to": 110}'}}}
    assert compute_dropped_percent([mark], frames, "deal") == 60


def test_a_search_response_that_is_wrong_in_any_way_is_refused(samples, data, client, tmp_path):
    rows = list(islice(Datasets(tmp_path, samples).read_rows(), 600))
    word = Query("paper")
    seed_response = client.get(word.exhibit_url).json
    with (spreadsheet := tmp_path / "rows.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    run(build_import_command(spreadsheet, data.root))
    write_peer_database(tmp_path / "peer.db", iter(rows))
    corruptions = [
        (lambda response: response.update(total=response["total"] + 1), "we found"),
        (lambda response: response["results"].pop(), "short"),
        (lambda response: response["results"][-1].update(number="79.66.115"), "lacks the word"),
        (lambda response: response["results"].reverse(), "titles do not come first"),
        (lambda response: response["facets"]["object_name"][0].update(value="Invented"), "object_name"),
        (lambda response: response["facets"]["maker"].pop(0), "maker"),
        (lambda response: response["facets"]["material"][-1].update(count=0), "material"),
    ]
    with closing(sqlite3.connect(tmp_path / "peer.db")) as peer:
        answers = Answers(peer)
        for corrupt, message in corruptions:
            answers.check_ours(word, response := client.get(word.exhibit_url).json, seed_response)
            corrupt(response)
            with pytest.raises(WrongAnswerError, match=message):
                answers.check_ours(word, response, seed_response)
