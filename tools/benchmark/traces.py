"""Read taps' delays and dropped frames from a Chromium trace, by the marks that taps.js leaves."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any


def _list_marks(events: list[Any], name: str) -> Iterator[tuple[Any, float, float]]:
    """Yield each mark's detail, its time, and the time at which the page's clock began. All are in ms."""
    for event in events:
        if event["name"] == name:
            data, at = event["args"]["data"], event["ts"] / 1000
            yield json.loads(data["detail"]), at, at - data["startTime"]


def list_frames(events: list[Any]) -> list[Any]:
    """List the compositor's reports on the page's frames, with when each began, was committed and ended."""
    page = next(event["pid"] for event in events if event["name"] == "result")
    frames, begun = [], {}
    for event in sorted((each for each in events if each["pid"] == page), key=lambda each: each["ts"]):
        key, at = str(event.get("id2")), event["ts"] / 1000
        if (event["name"], event["ph"]) == ("PipelineReporter", "b"):
            begun[key] = event["args"]["frame_reporter"] | {"began": at, "committed": 0}
        elif (event["name"], event["ph"]) == ("Commit", "b") and key in begun:
            begun[key]["committed"] = at
        elif event["name"] == "PipelineReporter" and key in begun:
            frames.append(begun.pop(key) | {"ended": at})
    return frames


def _is_shown(frame: Any) -> bool:
    return "PRESENTED" in frame["state"] and not frame["has_missing_content"]


def list_delays(events: list[Any], frames: list[Any]) -> list[float]:
    return [
        min(each["ended"] for each in frames if each["committed"] > at and _is_shown(each))
        - (origin + detail["tapped"])
        for detail, at, origin in _list_marks(events, "result")
    ]


def compute_dropped_percent(events: list[Any], frames: list[Any], motion: str) -> float:
    reports = defaultdict(list)
    for frame in frames:
        reports[frame["frame_sequence"]].append(frame)
    ticks: set[int] = set()
    for span, _, origin in _list_marks(events, motion):
        within = [
            each["frame_sequence"] for each in frames if span["from"] < each["began"] - origin < span["to"]
        ]
        ticks.update(range(min(within), max(within) + 1))
    due = [tick for tick in ticks if {each["state"] for each in reports[tick]} != {"STATE_NO_UPDATE_DESIRED"}]
    return 100 * sum(not any(map(_is_shown, reports[tick])) for tick in due) / len(due)
