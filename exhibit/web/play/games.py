"""The games on offer, and each one's pack and story."""

from flask import Blueprint, abort, url_for

from exhibit.catalogue.showing import Door, ShownPart
from exhibit.gallery.deck import FEWEST_SEATS, MOST_SEATS, Deck, Playable, playable_games
from exhibit.gallery.seating import highest_stake, shortened
from exhibit.web import doors, labels, pictures, stores
from exhibit.web.language import gettext as _
from exhibit.web.language import listed
from exhibit.web.play.story import story

blueprint = Blueprint("games", __name__)

Json = dict[str, object]


def find_game(slug: str) -> Playable:
    found = playable_games(stores.catalogue(), doors.current(), slug=slug)
    return found[0] if found else abort(404, _("That game is not on offer just now."))


@blueprint.get("/games")
def menu() -> Json:
    door = doors.current()
    games = playable_games(stores.catalogue(), door)
    return {"games": [_menu_entry(game, door) for game in games], "notice": _stand_in_notice(games)}


@blueprint.get("/games/<slug>")
def pack(slug: str) -> Json:
    game, door = find_game(slug), doors.current()
    return {
        "parts": [_part(part, door) for part in game.shown.parts],
        "deck": describe_deck(game.deck, door),
        "story": [
            {
                "title": chapter.title,
                "facts": chapter.facts,
                "pictures": [pictures.describe(picture, door) for picture in chapter.pictures if picture],
            }
            for chapter in story(game)
        ],
    }


def describe_deck(deck: Deck, door: Door) -> Json:
    """The whole deck in the catalogue's order, which says nothing about any deal."""
    game = deck.game
    return {
        "slug": game.slug,
        "title": game.title,
        "tagline": game.tagline,
        "ruleSet": game.rule_set,
        "colour": game.colour,
        "counters": game.counters,
        "cards": [
            {"title": card.title, "set": card.set, "picture": pictures.describe(card.picture, door)}
            for card in deck.cards
        ],
        "setNames": deck.set_names,
        "oddSet": deck.odd_set,
        "oddName": deck.odd_card_name,
        "back": pictures.describe(deck.back, door),
    }


def _menu_entry(playable: Playable, door: Door) -> Json:
    shown, deck = playable.shown, playable.deck
    game = deck.game
    seat_counts = range(FEWEST_SEATS, MOST_SEATS + 1)
    return {
        "slug": game.slug,
        "title": game.title,
        "tagline": game.tagline,
        "colour": game.colour,
        "featured": game.featured,
        "ruleSet": game.rule_set,
        "isReconstruction": shown.item.is_reconstruction,
        "page": url_for("browse.object.page", slug=shown.item.slug),
        "cover": [_part(part, door) for part in shown.cover(game)],
        "stake": game.stake,
        "highestStake": highest_stake(deck),
        "cards": len(deck.cards),
        "quickCards": {seats: len(shortened(deck, seats, seed="").cards) for seats in seat_counts},
    }


def _part(shown: ShownPart, door: Door) -> Json:
    part = shown.part
    notes = labels.notes(part)
    if shown.title_is_supplied:
        notes.append(_("We supplied this name."))
    return {
        "title": part.title,
        "kind": part.kind,
        "set": shown.set_name,
        "notes": notes,
        "picture": pictures.describe(shown.picture("front"), door),
        "back": pictures.describe(shown.picture("back"), door),
    }


def _stand_in_notice(games: list[Playable]) -> str:
    drawn = [game.shown for game in games if game.shown.has_stand_ins]
    if not drawn:
        return ""
    originals = [shown.item for shown in drawn if not shown.item.is_reconstruction]
    makers = list(dict.fromkeys(maker.name for item in originals for maker in item.makers))
    featured = [picture for game in games if game.deck.game.featured for picture in game.shown.pictures]
    if all(picture.scan.stand_in for picture in featured):
        notice = _("These cards are stand-ins, drawn for this screen.")
    else:
        notice = _("Some cards are stand-ins, drawn for this screen.")
    if not makers:
        return notice
    return f"{notice} {_('The originals were made by %(makers)s', makers=listed(makers)).rstrip('.')}."
