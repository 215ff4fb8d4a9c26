"""Render an exhibition's front door, for the public or for a curator's preview."""

from itertools import zip_longest
from typing import NamedTuple

from flask import render_template

from exhibit.catalogue.records import Exhibition, GameRecord, MuseumObject, Part
from exhibit.catalogue.visibility import Picture, ShownObject
from exhibit.gallery import exhibitions
from exhibit.gallery.deck import PlayableGame
from exhibit.gallery.exhibitions import Offer, ShownExhibition
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.stories import ShownStory
from exhibit.web import audiences, labels, urls
from exhibit.web.browse import seo
from exhibit.web.browse.exhibition_links import ExhibitionLinks
from exhibit.web.current_exhibition import set_current_exhibition
from exhibit.web.i18n import localization

_MAX_COVER_PICTURES = 5
_MAX_CARDS = 12


class GameGroup(NamedTuple):
    """The games that one pack offers."""

    main: GameRecord
    variants: list[GameRecord]
    cover: list[Picture]


class CardPicture(NamedTuple):
    item: MuseumObject
    part: Part
    picture: Picture


class OtherExhibition(NamedTuple):
    exhibition: Exhibition
    url: str


def render_front_door(finder: ObjectFinder, links: ExhibitionLinks) -> str:
    """Render the front door of any exhibition. The caller decides whether it may be seen."""
    set_current_exhibition(links.exhibition)
    shown = localization.translate_exhibition(exhibitions.build_shown_exhibition(finder, links.exhibition))
    cover = shown.cover[:_MAX_COVER_PICTURES] or _choose_cover(shown)
    games = [] if audiences.is_static_site() else _group_games(shown)
    objects = shown.objects or list_packs(shown)
    cards = [] if shown.objects else _choose_cards(objects)
    pictures = [
        *cover,
        *(picture for each in shown.stories for picture in each.cover),
        *(picture for each in games for picture in each.cover),
        *(picture for each in objects for picture in each.cover_pictures()),
        *(card.picture for card in cards),
    ]
    url = urls.make_absolute_url(links.front_door)
    return render_template(
        "browse/front_door.html",
        links=links,
        exhibition=shown.exhibition,
        cover=cover,
        stories=shown.stories,
        games=games,
        objects=objects,
        cards=cards,
        pages=shown.pages,
        others=[
            OtherExhibition(localization.translate_record(each), ExhibitionLinks(each).front_door)
            for each in exhibitions.list_open_exhibitions(finder.catalogue)
            if each.id != links.exhibition.id
        ],
        pictures=pictures,
        credits=labels.list_credit_lines(pictures),
        about=seo.describe_exhibition(shown.exhibition, url, next(iter(cover), None)),
    )


def _choose_cover(shown: ShownExhibition) -> list[Picture]:
    """Return the cover of the first entry that has one, looking at the featured entries first."""
    entries = sorted(shown.entries, key=lambda each: not each.featured)
    return next(filter(None, (_get_cover(each.offer) for each in entries)), [])


def _get_cover(offer: Offer) -> list[Picture]:
    if isinstance(offer, PlayableGame):
        return [front for card in offer.shown.cover(offer.deck.game) if (front := card.picture("front"))]
    return offer.cover if isinstance(offer, ShownStory) else offer.cover_pictures()


def _group_games(shown: ShownExhibition) -> list[GameGroup]:
    packs = ([each for each in tile.offers if isinstance(each, PlayableGame)] for tile in shown.tiles)
    return [
        GameGroup(main.deck.game, [each.deck.game for each in variants], _get_cover(main))
        for main, *variants in filter(None, packs)
    ]


def list_packs(shown: ShownExhibition) -> list[ShownObject]:
    """List the objects that the games are dealt from and the stories are about, once each."""
    found = [*(game.shown for game in shown.games), *(o for story in shown.stories for o in story.objects)]
    return list({each.item.id: each for each in found}.values())


def _choose_cards(packs: list[ShownObject]) -> list[CardPicture]:
    """Choose different cards from all through the packs, leaving out reconstructions if there are others."""
    by_pack = [cards for pack in packs if (cards := _list_distinct_cards(pack))]
    by_pack = [cards for cards in by_pack if not cards[0].item.is_reconstruction] or by_pack
    spread = (cards[:: max(1, len(cards) * len(by_pack) // _MAX_CARDS)] for cards in by_pack)
    return [card for row in zip_longest(*spread) for card in row if card][:_MAX_CARDS]


def _list_distinct_cards(pack: ShownObject) -> list[CardPicture]:
    cards = {
        front.scan.id: CardPicture(pack.item, card.part, front)
        for card in pack.cards
        if (front := card.picture("front"))
    }
    return list(cards.values())
