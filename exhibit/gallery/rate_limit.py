"""A limit on how often one caller may do something. Callers' addresses are never written to disk."""

import threading
from collections import Counter


class RateLimit:
    """Counts within each minute of the clock and then forgets, so its memory cannot keep growing."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._minute = 0
        self._counts: Counter[str] = Counter()
        self._turn = threading.Lock()

    def allows(self, caller: str, now: float) -> bool:
        with self._turn:
            if (minute := int(now // 60)) != self._minute:
                self._minute, self._counts = minute, Counter()
            self._counts[caller] += 1
            return self._counts[caller] <= self._per_minute

    def forgive(self, caller: str) -> None:
        with self._turn:
            self._counts.pop(caller, None)
