"""Creates a table from the choices made on the set-up screen."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from exhibit.gallery.deck import FEWEST_SEATS, MOST_SEATS, Deck
from exhibit.gallery.refusals import RefusedError
from exhibit.gallery.table import HOST, Seat, Table
from exhibit.games.chance import pick
from exhibit.games.computer import Level
from exhibit.games.quick import opening_seat, quick_sets

# The players' characters, going left from the first person. Their pictures are in static/players/.
CHARACTERS = ("kit", "sam", "mina", "peggy", "alf", "joy")
HIGHEST_STAKE = 10

Sitter = Literal["here", "invited", "computer"]


class SetUp(Struct, frozen=True, forbid_unknown_fields=True):
    game: Annotated[str, Meta(max_length=200)]
    sitters: tuple[Sitter, ...] = ("here", "computer", "computer")
    quick: bool = True
    level: Level = "forgetful"
    stake: int | None = None


def highest_stake(deck: Deck) -> int:
    return min(HIGHEST_STAKE, deck.game.counters)


def shortened(deck: Deck, seats: int, seed: str) -> Deck:
    return deck.keeping(quick_sets(deck.game.rule_set, deck.sets, seats, f"{seed}/quick"))


def lay_table(deck: Deck, set_up: SetUp, seed: str) -> Table:
    """Check the set-up and seat the players. The game starts at once unless a seat is left open."""
    count = len(set_up.sitters)
    people = [place for place, sitter in enumerate(set_up.sitters) if sitter != "computer"]
    stake = deck.game.stake if set_up.stake is None else set_up.stake
    if not FEWEST_SEATS <= count <= MOST_SEATS:
        raise RefusedError("seats", fewest=FEWEST_SEATS, most=MOST_SEATS, count=count)
    if not people:
        raise RefusedError("no-person")
    if deck.game.counters and not 1 <= stake <= highest_stake(deck):
        raise RefusedError("stake", most=highest_stake(deck))

    # The dealer is always seat 0, so choosing the dealer is choosing where the first person sits.
    first_seat = opening_seat(deck.game.rule_set) if set_up.quick else pick(range(count), f"{seed}/dealer")
    places = [(people[0] + seat - first_seat) % count for seat in range(count)]
    seats = tuple(
        Seat(CHARACTERS[place], place in people, HOST if set_up.sitters[place] == "here" else None)
        for place in places
    )
    dealt_from = shortened(deck, count, seed) if set_up.quick else deck
    return Table(dealt_from, seed, seats, set_up.level, stake, set_up.quick).played_on()


def lay_again(table: Table, deck: Deck, seed: str) -> Table:
    """Create a new game for the same people on the same screens. A vacated seat is open again."""
    earlier = {seat.character: seat for seat in table.seats}
    sitters: list[Sitter] = [
        "invited" if earlier[name].is_person else "computer" for name in CHARACTERS[: len(earlier)]
    ]
    rematch = lay_table(
        deck, SetUp(deck.game.slug, tuple(sitters), table.is_quick, table.level, table.stake), seed
    )
    seats = (earlier[seat.character] for seat in rematch.seats)
    same_seats = tuple(
        Seat(seat.character, seat.is_person, None if seat.vacated else seat.holder) for seat in seats
    )
    return replace(rematch, seats=same_seats, before_deal=table.version + 1).played_on()
