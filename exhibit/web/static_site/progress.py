"""Estimate how much of a site has been copied, although its files are only discovered on the way."""

from exhibit.desk.jobs import Progress

_WHOLE = 10_000


class CrawlProgress:
    """Reports a share that grows with every step. Each step takes an equal part of what is left."""

    def __init__(self, progress: Progress, expected_steps: int) -> None:
        self._progress = progress
        self._expected_steps = expected_steps
        self._steps = 0
        self._share = 0.0

    def expect(self, more_steps: int) -> None:
        """Correct the estimate, in either direction."""
        self._expected_steps += more_steps

    def step(self, doing: str, known_steps_left: int) -> None:
        self._steps += 1
        steps_left = max(self._expected_steps - self._steps, known_steps_left)
        self._share += (1 - self._share) / (steps_left + 2)
        self._progress(int(self._share * _WHOLE), _WHOLE, doing)
