from datetime import datetime

import pytest

from exhibit.gallery.screens.opening_hours import describe_week, is_open

WEEK = ("", "10:00-17:00", "10:00-17:00", "00:00-00:00", "18:00-00:00", "10:00-17:00", "20:00-02:00")


@pytest.mark.parametrize(
    ("day", "open_at", "closed_at"),
    [
        (1, ["00:00", "01:59"], ["02:00", "12:00", "23:00"]),  # a Monday, after Sunday's late night
        (2, ["10:00", "16:59"], ["00:00", "09:59", "17:00"]),
        (4, ["00:00", "12:00", "23:59"], []),
        (5, ["18:00", "23:59"], ["00:00", "17:59"]),
        (6, ["10:00"], ["00:00"]),
        (7, ["20:00", "23:59"], ["01:00", "19:59"]),
    ],
)
def test_hours_begin_and_end_on_the_minute_and_may_pass_midnight(day, open_at, closed_at):
    times = [*open_at, *closed_at]
    assert [
        time for time in times if is_open(WEEK, datetime.fromisoformat(f"2030-04-0{day} {time}"))
    ] == open_at


def test_a_week_is_described_by_its_runs_of_days():
    lines = describe_week(WEEK)
    assert lines[:2] == ["Monday: closed", "Tuesday to Wednesday: 10:00 to 17:00"]
    assert lines[-1] == "Sunday: 20:00 to 02:00 the next day"
