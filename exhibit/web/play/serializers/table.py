"""Serializes a table for one screen. Cards are read only through `Table.seen_from`, which hides secrets."""

from msgspec.structs import asdict, replace

from exhibit.gallery.tables.model import HOST, Table
from exhibit.games.base import Cards, Event, Outcome, View
from exhibit.games.hands import HandView, list_seats_from
from exhibit.web.i18n.language import gettext as _
from exhibit.web.play.narrators.base import AnyNarrator, get_character_name
from exhibit.web.play.narrators.registry import create_narrator
from exhibit.web.play.serializers.packs import Json

_MAX_RECAP_LINES = 20
# Every view and result has these keys. A narrator fills in those that its game uses, and may add others.
_VIEW_DEFAULTS: Json = {"counters": (), "pool": 0, "part": 1, "wanted": (), "question": None}
_RESULT_DEFAULTS: Json = {"winner": None, "loser": None, "oddCard": None}


def serialize_table(table: Table, holder: int, seat: int | None, since: int) -> Json:
    summary: Json = {
        "version": table.version,
        "you": seat,
        "holds": table.held_by(holder),
        "isHost": holder == HOST,
        "isShared": table.is_shared,
        "isQuick": table.is_quick,
        "seats": [
            {
                "character": each.character,
                "name": get_character_name(each.character),
                "isPerson": each.is_person,
                "isOpen": each.is_open,
                "covered": each.covered,
            }
            for each in table.seats
        ],
    }
    if not table.is_dealt:
        return summary | {"recap": [], "steps": [], "view": None, "timedMove": None, "ownSets": []}
    view, events = table.seen_from(seat, since)
    narrator = create_narrator(table, seat)
    movers = table.held_by(holder) if seat is None else [seat]
    timed = table.find_timed_move()
    if timed and seat is None:  # everyone at the screen may move at once
        own_moves = (table.seen_from(each, table.version)[0].moves for each in movers)
        view = replace(view, moves=tuple(move for moves in own_moves for move in moves))
    _view, recent = table.seen_from(seat, since - _MAX_RECAP_LINES)  # every version has an event
    recap = _list_recap_events(recent, len(events), movers, narrator)
    return summary | {
        "recap": [narrator.describe_event(event) for event in recap],
        "steps": _serialize_steps(events, narrator),
        "view": _serialize_view(view, narrator),
        "timedMove": timed and {"move": timed.move, "delayMs": timed.delay_ms},
        "ownSets": _list_own_sets(table, seat, movers, narrator) if view.outcome else [],
    }


def _list_own_sets(table: Table, seat: int | None, movers: list[int], narrator: AnyNarrator) -> list[Cards]:
    """List the sets that `movers` made or ended with, as far as this seat has seen them."""
    view, events = table.seen_from(seat, 0)
    sets = [event.cards for event in events if event.code in narrator.set_codes and event.seat in movers]
    sets += view.laid if isinstance(view, HandView) else ()
    return list(dict.fromkeys(tuple(sorted(cards)) for cards in sets if cards))


def _list_recap_events(
    events: list[Event[str]], unseen: int, movers: list[int], narrator: AnyNarrator
) -> list[Event[str]]:
    """List the events since the last move by any of `movers`, except the last `unseen` ones.

    Every response has its own recap, so that a shared screen stores nothing between two people's turns.
    """
    moves = [
        n for n, event in enumerate(events) if event.code in narrator.move_codes and event.seat in movers
    ]
    earlier = events[max(moves, default=0) : len(events) - unseen]
    return [event for event in earlier if event.code != "dealt" or event.seat == 0][-_MAX_RECAP_LINES:]


def _serialize_view(view: View[str, Outcome], narrator: AnyNarrator) -> Json:
    return {
        **_VIEW_DEFAULTS,
        **narrator.serialize_view(view),
        "turn": view.turn,
        "moves": view.moves,
        "prompt": _get_prompt(view, narrator),
        "result": view.outcome and _serialize_result(view, view.outcome, narrator),
    }


def _get_prompt(view: View[str, Outcome], narrator: AnyNarrator) -> str:
    if view.moves:
        return narrator.get_turn_prompt(view)
    if view.turn is not None:
        return _("Waiting for %(name)s…", name=narrator.names[view.turn])
    if view.outcome is None or view.outcome.is_called_off:
        return _("Nobody wins this one.")
    return narrator.get_headline(view.outcome)


def _serialize_result(view: View[str, Outcome], outcome: Outcome, narrator: AnyNarrator) -> Json:
    if outcome.is_called_off:
        lines = [_("It went on so long that we stopped it.")]
    else:
        lines = narrator.list_closing_lines(view, outcome)
    result = _RESULT_DEFAULTS | narrator.serialize_outcome(outcome)
    return {"winners": [] if result["winner"] is None else [result["winner"]]} | result | {"lines": lines}


def _serialize_steps(events: list[Event[str]], narrator: AnyNarrator) -> list[Json]:
    """Serialize the events to animate, merging all the "dealt" events into one step."""
    dealt = {event.seat: event for event in events if event.code == "dealt"}
    steps: list[Json] = []
    for event in events:
        step: Json = asdict(event) | {
            "say": narrator.describe_event(event),
            "speech": narrator.get_speech(event),
            "madeSet": event.cards if event.code in narrator.set_codes else (),
        }
        del step["witnesses"]
        if event.code != "dealt":
            steps.append(step)
        elif event.seat == 0:  # the dealer is dealt to last
            order = list_seats_from(1, len(dealt))
            total = sum(share.count for share in dealt.values())
            seen = sorted(card for share in dealt.values() for card in share.cards)
            steps.append(step | {"cards": seen, "order": [order[turn % len(order)] for turn in range(total)]})
    return steps
