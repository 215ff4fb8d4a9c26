"""An in-memory rate limit. Callers' IP addresses are never written to disk."""

import threading
from collections import Counter


class RateLimit:
    """Counts each caller's attempts. The counts are cleared every minute, which bounds memory use."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._minute = 0
        self._counts: Counter[str] = Counter()
        self._lock = threading.Lock()

    def allows(self, caller: str, now: float) -> bool:
        """Count an attempt, and return whether the caller is still within the limit."""
        with self._lock:
            if (minute := int(now // 60)) != self._minute:
                self._minute, self._counts = minute, Counter()
            self._counts[caller] += 1
            return self._counts[caller] <= self._per_minute

    def reset(self, caller: str) -> None:
        with self._lock:
            self._counts.pop(caller, None)
