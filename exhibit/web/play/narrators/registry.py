"""The narrator of each rule set."""

from exhibit.gallery.tables.model import Table
from exhibit.web.play.narrators.base import AnyNarrator
from exhibit.web.play.narrators.happy_families import HappyFamiliesNarrator
from exhibit.web.play.narrators.old_maid import OldMaidNarrator
from exhibit.web.play.narrators.pairs import PairsNarrator
from exhibit.web.play.narrators.snap import SnapNarrator

NARRATORS: dict[str, type[AnyNarrator]] = {
    "old-maid": OldMaidNarrator,
    "happy-families": HappyFamiliesNarrator,
    "pairs": PairsNarrator,
    "snap": SnapNarrator,
}


def create_narrator(table: Table, you: int | None) -> AnyNarrator:
    return NARRATORS[table.deck.rule_set.name](table, you)
