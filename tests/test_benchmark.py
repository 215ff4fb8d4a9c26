import pytest

from tools.benchmark.figures import PER_SECOND, Figure, as_table, dropped_share, growth, in_turns, percentile


def test_a_percentile_is_a_value_that_was_measured():
    assert [percentile(range(100, 0, -1), percent) for percent in (50, 95, 99)] == [50, 95, 99]
    assert percentile([3, 900, 5], 99) == 900


def test_the_sides_take_turns_to_go_first():
    order = []

    def side(name):
        return lambda turn: order.append(name) or f"{name}{turn}"

    assert in_turns([side("a"), side("b")], 3) == [["a0", "a1", "a2"], ["b0", "b1", "b2"]]
    assert "".join(order) == "abbaab"


def test_a_shorter_time_and_a_higher_rate_both_count_as_faster():
    figures = [
        Figure("Time", "ms", 2.5, 10, times_faster=4),
        Figure("Rate", PER_SECOND, 1200, 300, times_faster=5),
        Figure("Limit", "MB", 200, under=200),
        Figure("Count", "", 7),
    ]
    assert as_table(figures).splitlines()[2:] == [
        "| Time | 2.5 ms | 10 ms | 4x | 4x | yes |",
        "| Rate | 1,200 a second | 300 a second | 4x | 5x | **no** |",
        "| Limit | 200 MB |  |  | under 200 MB | **no** |",
        "| Count | 7 |  |  |  |  |",
    ]


def test_a_falling_rate_is_a_growing_cost():
    smaller = [Figure("Time", "s", 2), Figure("Rate", PER_SECOND, 100), Figure("Failures", "", 0)]
    larger = [Figure("Time", "s", 18), Figure("Rate", PER_SECOND, 50), Figure("Failures", "", 0)]
    assert growth(smaller, larger) == pytest.approx({"Time": 9, "Rate": 2})


def test_a_long_frame_counts_for_all_that_it_displaced():
    assert dropped_share([[0, 16.7, 33.3], [500, 550]]) == pytest.approx(2 / 5)
