"""The error raised when a request about a table is rejected. The web layer translates its reason code."""

from typing import Literal

Reason = Literal[
    "ended",
    "stale",
    "not-dealt",
    "not-your-turn",
    "table-full",
    "nobody-joined",
    "host-only",
    "too-many-games",
    "no-free-table",
    "cannot-store",
    "seats",
    "no-person",
    "one-screen",
    "stake",
]


class TableError(Exception):
    def __init__(self, reason: Reason, **numbers: int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.numbers = numbers
