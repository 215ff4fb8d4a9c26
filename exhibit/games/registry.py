"""The rule sets that a game's record may name."""

from typing import Any

from exhibit.games import happy_families, old_maid, pairs, snap
from exhibit.games.base import UnplayableError
from exhibit.games.rule_set import AnyRuleSet, RuleSet

_DECLARED: tuple[RuleSet[Any, Any], ...] = (
    old_maid.RULE_SET,
    happy_families.RULE_SET,
    pairs.RULE_SET,
    snap.RULE_SET,
)

RULE_SETS: dict[str, AnyRuleSet] = {rule_set.name: rule_set for rule_set in _DECLARED}


class UnknownRuleSetError(UnplayableError):
    def __init__(self, name: str) -> None:
        super().__init__(f"There is no rule set called “{name}”: choose from {', '.join(RULE_SETS)}.")


def is_our_way(name: str) -> bool:
    """Whether this is a known rule set that is offered as our way to play, not as a pack's own game."""
    return name in RULE_SETS and RULE_SETS[name].is_our_way


def get_rule_set(name: str) -> AnyRuleSet:
    if name not in RULE_SETS:
        raise UnknownRuleSetError(name)
    return RULE_SETS[name]
