"""Serializes menu entries, packs and decks for the game screens.

Each picture has a *slot*, which identifies its place in a response. When the catalogue changes, a screen
fetches the response again and replaces each picture with the one now in its slot.
"""

from statistics import median

from flask import current_app, url_for

from exhibit.catalogue.records import GameRecord, PictureView
from exhibit.catalogue.visibility import Picture, ShownObject, ShownPart
from exhibit.gallery.deck import Card, Deck, PlayableGame
from exhibit.gallery.tables.set_up import get_max_stake, has_two_lengths
from exhibit.web import audiences, labels
from exhibit.web.facts import Lines
from exhibit.web.i18n.language import gettext as _
from exhibit.web.media import pictures
from exhibit.web.play.serializers.label import build_chapters

Json = dict[str, object]

_OBJECTS_COLOUR = "#173A56"
_DEFAULT_ASPECT_RATIO = 0.68
_MIN_ASPECT_RATIO, _MAX_ASPECT_RATIO = 0.4, 1.6


def serialize_game_entry(playable: PlayableGame) -> Json:
    deck = playable.deck
    seat_counts = deck.rule_set.seats
    return serialize_menu_entry(playable.shown, deck.game) | {
        "ruleSet": deck.game.rule_set,
        "fewestSeats": seat_counts[0],
        "mostSeats": seat_counts[-1],
        "allowsPhones": deck.rule_set.allows_phones,
        "isOurWay": deck.rule_set.is_our_way,
        "stake": deck.game.stake,
        "highestStake": get_max_stake(deck),
        "seatsWithTwoLengths": [seats for seats in seat_counts if has_two_lengths(deck, seats)],
    }


def serialize_menu_entry(shown: ShownObject, game: GameRecord | None = None) -> Json:
    """Serialize the menu entry for a game or, with no game, for an object."""
    item = shown.item
    title = game.title if game else labels.format_title(item)
    kind_and_date = (item.object_name if item.object_name != title else "", item.date)
    own = [] if game else _serialize_object_views(shown)[:1]
    is_online = item.status == "public" and current_app.config["PUBLIC_URL"]
    return {
        "slug": game.slug if game else item.slug,
        "object": item.slug,
        "path": f"/games/{game.slug}" if game else f"/objects/{item.slug}",
        "title": title,
        "tagline": game.tagline if game else ", ".join(filter(None, kind_and_date)),
        "colour": game.colour if game else _OBJECTS_COLOUR,
        "isReconstruction": item.is_reconstruction,
        "hasCards": bool(shown.cards),
        "page": url_for("browse.object.page", slug=item.slug),
        "code": url_for("play.games.page_code", slug=item.slug) if is_online else None,
        "cover": own or [_serialize_part(part) for part in shown.cover(game)],
    }


def serialize_pack(shown: ShownObject, game: GameRecord | None) -> Json:
    """Serialize an object's parts and its label."""
    return {
        "parts": [*_serialize_object_views(shown), *serialize_parts(shown, with_sides=True)],
        "chapters": [
            {
                "title": chapter.title,
                "facts": chapter.facts,
                "pictures": [
                    serialize_picture(each, f"scan {each.scan.id}") for each in chapter.pictures if each
                ],
            }
            for chapter in build_chapters(shown, game)
        ],
    }


def serialize_parts(shown: ShownObject, *, with_sides: bool) -> list[Json]:
    """Serialize an object's parts with their lines. `with_sides` adds an entry for each further view."""
    lines = Lines(shown)
    return [
        view | {"line": lines.find([part.part.id])}
        for part in shown.parts
        for view in (_serialize_part_views(part) if with_sides else [_serialize_part(part)])
    ]


def serialize_deck(deck: Deck, shown: ShownObject) -> Json:
    """Serialize the whole deck in the catalogue's order, which reveals nothing about a deal."""
    game, lines = deck.game, Lines(shown)
    shapes = [card.picture.scan.width / card.picture.scan.height for card in deck.cards if card.picture]
    ratio = 1 if shown.item.card_shape == "round" else median(shapes or [_DEFAULT_ASPECT_RATIO])
    return {
        "slug": game.slug,
        "title": game.title,
        "tagline": game.tagline,
        "ruleSet": game.rule_set,
        "isOurWay": deck.rule_set.is_our_way,
        "colour": game.colour,
        "counters": game.counters,
        "shape": round(min(_MAX_ASPECT_RATIO, max(_MIN_ASPECT_RATIO, ratio)), 4),
        "cardShape": shown.item.card_shape,
        "cards": [
            {
                "title": card.title,
                "set": card.set,
                "part": card.part_id,
                "mark": _get_card_mark(card),
                "picture": serialize_picture(card.picture, f"card {card.part_id}"),
            }
            for card in deck.cards
        ],
        "setNames": [format_set_name(name) for name in deck.set_names],
        "setLines": [
            lines.find([card.part_id for card in deck.cards if card.set == number])
            for number in range(len(deck.set_names))
        ],
        "oddSet": deck.odd_set,
        "oddName": deck.odd_card_name,
        "back": serialize_picture(deck.back, "back"),
    }


def format_set_name(name: str) -> str:
    """Return a set's name, with "No." before a bare number so that it does not read as a count."""
    return _("No. %(number)s", number=name) if name.isdecimal() else name


def _get_card_mark(card: Card) -> str:
    """Return the label shown across a missing card, or one played with a substitute picture."""
    if card.state == "missing":
        return _("Original missing")
    return _("Original damaged") if card.shown_by != "itself" else ""


def serialize_picture(picture: Picture | None, slot: str) -> Json | None:
    described = pictures.serialize_picture(picture, audiences.get_audience())
    return described and described | {"slot": slot}


def serialize_zoomable(picture: Picture | None, slot: str) -> Json | None:
    described = serialize_picture(picture, slot)
    return (
        described | {"zoom": pictures.build_zoom_source(picture, audiences.get_audience())}
        if picture and described
        else None
    )


def _serialize_part(shown: ShownPart) -> Json:
    part = shown.part
    notes = labels.list_part_notes(part)
    if shown.title_is_supplied:
        notes.append(_("We chose this name."))
    return {
        "id": part.id,
        "title": part.title,
        "kind": part.kind,
        "set": shown.set_name,
        "notes": notes,
        "mark": _("Original missing") if part.state == "missing" else "",
        "picture": serialize_zoomable(shown.picture("front"), f"front {part.id}"),
        "back": serialize_zoomable(shown.picture("back"), f"back {part.id}"),
    }


def _serialize_part_views(shown: ShownPart) -> list[Json]:
    """Serialize a part, followed by an entry for each view other than its front and back."""
    whole = _serialize_part(shown)
    sides = [(view, picture) for view, picture in shown.pictures if view not in ("front", "back")]
    return [whole, *(whole | _serialize_side(shown.part.title, view, picture) for view, picture in sides)]


def _serialize_object_views(shown: ShownObject) -> list[Json]:
    whole: Json = {"id": None, "kind": "object", "set": None, "notes": [], "mark": ""}
    return [whole | _serialize_side("", view, picture) for view, picture in shown.own_pictures]


def _serialize_side(name: str, view: PictureView, picture: Picture) -> Json:
    side = labels.get_view_label(view)
    return {
        "title": _("%(name)s: %(side)s", name=name, side=side) if name else side,
        "picture": serialize_zoomable(picture, f"scan {picture.scan.id}"),
        "back": None,
    }
