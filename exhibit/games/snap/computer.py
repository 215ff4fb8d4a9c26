"""Computer players, and the beat at which cards are turned. Times are in milliseconds."""

from exhibit.games.base import Level, TimedMove
from exhibit.games.rng import pick
from exhibit.games.snap.types import Move, View

CALL_DELAYS: dict[Level, range] = {
    "random": range(700, 4401),
    "forgetful": range(3000, 4401),
    "deducer": range(1400, 2101),
    "expert": range(700, 1051),
}
# A computer calls wrongly on one in this many of the cards that match nothing.
_TURNS_PER_WRONG_CALL: dict[Level, int] = {"random": 10, "forgetful": 30, "deducer": 90}
_WRONG_CALL_DELAY = 800  # shorter than any beat, or the next card would come first

_BEATS: dict[Level, int] = {"random": 1500, "forgetful": 1500, "deducer": 1200, "expert": 900}
_BEAT_PER_FURTHER_CARD = 150
_PAUSE_WITH_NOTHING_TO_CALL = 500
_WAIT_FOR_A_CALL = 6000  # longer than any computer's delay


def list_best_moves(view: View, _level: Level) -> list[Move]:
    calls = _list_calls(view)
    return calls if view.matching and calls else [move for move in view.moves if move not in calls]


def plan_computer_move(view: View, level: Level, seed: str) -> TimedMove | None:
    for call in _list_calls(view):
        if view.matching:
            return TimedMove(pick(CALL_DELAYS[level], f"{seed}/delay"), call)
        if level in _TURNS_PER_WRONG_CALL and pick(range(_TURNS_PER_WRONG_CALL[level]), f"{seed}/slip") == 0:
            return TimedMove(_WRONG_CALL_DELAY, call)
    return plan_turn(view, level)


def plan_turn(view: View, level: Level) -> TimedMove | None:
    """Plan to turn this seat's card, if it is next, once everyone has had time to look."""
    calls = _list_calls(view)
    if not calls:
        delay = _PAUSE_WITH_NOTHING_TO_CALL
    elif view.matching:
        delay = _WAIT_FOR_A_CALL
    else:
        delay = _BEATS[level] + _BEAT_PER_FURTHER_CARD * (sum(map(bool, view.pile_sizes)) - 2)
    return next((TimedMove(delay, move) for move in view.moves if move not in calls), None)


def _list_calls(view: View) -> list[Move]:
    return [move for move in view.moves if move.action == "call"]
