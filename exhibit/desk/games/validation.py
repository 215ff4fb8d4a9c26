"""The check on a game's rule set. The catalogue cannot make it, because it may not import the games."""

from collections.abc import Mapping

from exhibit.catalogue.records import RecordError
from exhibit.games.registry import RULE_SETS


def check_rule_set(values: Mapping[str, object], stored: object = None) -> None:
    """Raise RecordError if these values for a game would change its `stored` rule set to an unknown one."""
    if "rule_set" not in values or (stored is not None and values["rule_set"] == stored):
        return
    if not isinstance(name := values["rule_set"], str) or name not in RULE_SETS:
        raise RecordError(f"The field “rule_set” must be one of {', '.join(RULE_SETS)}, not “{name}”.")
