"""Creates a table from the choices made on the set-up screen."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from exhibit.gallery.deck import Deck
from exhibit.gallery.errors import TableError
from exhibit.gallery.tables.model import HOST, Seat, Table
from exhibit.games.base import Level
from exhibit.games.rng import pick

# The players' characters, going left from the first person. Their pictures are in static/players/.
CHARACTERS = ("kit", "sam", "mina", "peggy", "alf", "joy")
MAX_STAKE = 10

Occupant = Literal["here", "invited", "computer"]


class SetUp(Struct, frozen=True, forbid_unknown_fields=True):
    game: Annotated[str, Meta(max_length=200)]
    sitters: tuple[Occupant, ...] = ("here", "computer", "computer")
    quick: bool = True
    level: Level = "forgetful"
    stake: int | None = None


def get_max_stake(deck: Deck) -> int:
    return min(MAX_STAKE, deck.game.counters)


def make_quick_deck(deck: Deck, seats: int, seed: str) -> Deck:
    return deck.keep_sets(deck.rule_set.choose_quick_sets(deck.sets, seats, f"{seed}/quick"))


def has_two_lengths(deck: Deck, seats: int) -> bool:
    """Whether the Quick game is any shorter than the Full one."""
    count_cards, quick = deck.rule_set.count_dealt_cards, make_quick_deck(deck, seats, seed="")
    return deck.rule_set.has_quick_rules(seats) or count_cards(quick.sets, True) < count_cards(
        deck.sets, False
    )


def create_table(deck: Deck, set_up: SetUp, seed: str) -> Table:
    """Check the set-up and seat the players. The game starts at once unless a seat is left open."""
    if "invited" in set_up.sitters and not deck.rule_set.allows_phones:
        raise TableError("one-screen")
    return _seat_players(deck, set_up, seed)


def _seat_players(deck: Deck, set_up: SetUp, seed: str) -> Table:
    count, rule_set = len(set_up.sitters), deck.rule_set
    people = [place for place, sitter in enumerate(set_up.sitters) if sitter != "computer"]
    stake = deck.game.stake if set_up.stake is None else set_up.stake
    if count not in rule_set.seats:
        raise TableError("seats", fewest=rule_set.seats[0], most=rule_set.seats[-1], count=count)
    if not people:
        raise TableError("no-person")
    if deck.game.counters and not 1 <= stake <= get_max_stake(deck):
        raise TableError("stake", most=get_max_stake(deck))

    dealt_from = make_quick_deck(deck, count, seed) if set_up.quick else deck
    opens = set_up.quick and rule_set.is_opening_fair(len(dealt_from.cards), count)
    # The dealer is always seat 0, so choosing the dealer is choosing where the first person sits.
    first_seat = rule_set.opening_seat if opens else pick(range(count), f"{seed}/dealer")
    places = [(people[0] + seat - first_seat) % count for seat in range(count)]
    seats = tuple(
        Seat(CHARACTERS[place], place in people, HOST if set_up.sitters[place] == "here" else None)
        for place in places
    )
    return Table(dealt_from, seed, seats, set_up.level, stake, set_up.quick).play_automatic_moves()


def create_rematch(table: Table, deck: Deck, seed: str) -> Table:
    """Create a new game for the same people on the same screens. A vacated seat is open again."""
    earlier = {seat.character: seat for seat in table.seats}
    sitters: list[Occupant] = [
        "invited" if earlier[name].is_person else "computer" for name in CHARACTERS[: len(earlier)]
    ]
    rematch = _seat_players(
        deck, SetUp(deck.game.slug, tuple(sitters), table.is_quick, table.level, table.stake), seed
    )
    seats = (earlier[seat.character] for seat in rematch.seats)
    same_seats = tuple(
        Seat(seat.character, seat.is_person, None if seat.vacated else seat.holder) for seat in seats
    )
    return replace(rematch, seats=same_seats, before_deal=table.version + 1).play_automatic_moves()
