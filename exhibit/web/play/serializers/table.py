"""Serializes a table for one screen. Cards are read only through `Table.seen_from`, which hides secrets."""

from exhibit.gallery.tables.model import HOST, Table
from exhibit.games.play import Event, View, leftwards
from exhibit.web.play.messages import get_character_name
from exhibit.web.play.narrator import Narrator
from exhibit.web.play.serializers.packs import Json

_MAX_RECAP_LINES = 20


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
        return summary | {"recap": [], "steps": [], "view": None}
    view, events = table.seen_from(seat, since)
    narrator = Narrator(table, seat)
    recap = _list_recap_events(
        table, table.held_by(holder) if seat is None else [seat], seat, since, len(events)
    )
    return summary | {
        "recap": [narrator.tell(event) for event in recap],
        "steps": _serialize_steps(events, narrator),
        "view": _serialize_view(view, narrator),
    }


def _list_recap_events(
    table: Table, movers: list[int], seat: int | None, since: int, unseen: int
) -> list[Event]:
    """List what `seat` saw since the last move by any of `movers`, except the last `unseen` events.

    Every response has its own recap, so that a shared screen stores nothing between two people's turns.
    """
    _, events = table.seen_from(seat, since - _MAX_RECAP_LINES)  # every version has an event
    moves = [n for n, event in enumerate(events) if event.code in ("drew", "asked") and event.seat in movers]
    earlier = events[max(moves, default=0) : len(events) - unseen]
    return [event for event in earlier if event.code != "dealt" or event.seat == 0][-_MAX_RECAP_LINES:]


def _serialize_view(view: View, narrator: Narrator) -> Json:
    # `heard` is left out: remembering who asked for what is the game.
    outcome = view.outcome
    return {
        "hand": view.hand,
        "handSizes": view.hand_sizes,
        "laid": view.laid,
        "laidCounts": view.laid_counts,
        "counters": view.counters,
        "pool": view.pool,
        "part": view.part,
        "turn": view.turn,
        "facing": view.facing,
        "wanted": view.wanted,
        "moves": view.moves,
        "question": narrator.question(view.wanted) if view.wanted else None,
        "prompt": narrator.prompt(view),
        "result": outcome
        and {
            "winner": outcome.winner,
            "loser": outcome.loser,
            "oddCard": outcome.odd_card,
            "lines": narrator.closing_lines(view, outcome),
        },
    }


def _serialize_steps(events: list[Event], narrator: Narrator) -> list[Json]:
    """Serialize the events to animate, merging all the "dealt" events into one step."""
    dealt = {event.seat: event for event in events if event.code == "dealt"}
    steps: list[Json] = []
    for event in events:
        step: Json = {
            "code": event.code,
            "seat": event.seat,
            "other": event.other,
            "cards": event.cards,
            "count": event.count,
            "say": narrator.tell(event),
            "speech": narrator.speech(event),
        }
        if event.code != "dealt":
            steps.append(step)
        elif event.seat == 0:  # the dealer is dealt to last
            order = leftwards(1, len(dealt))
            total = sum(share.count for share in dealt.values())
            seen = sorted(card for share in dealt.values() for card in share.cards)
            steps.append(step | {"cards": seen, "order": [order[turn % len(order)] for turn in range(total)]})
    return steps
