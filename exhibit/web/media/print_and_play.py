"""Print and play: a game's pack as a PDF, if its pictures' terms allow it."""

from contextlib import suppress
from typing import NamedTuple, get_args

from flask import Blueprint, Response, abort, url_for

from exhibit.catalogue.records import GameRecord
from exhibit.catalogue.records.objects import CURVED_SHAPES, CardShape
from exhibit.catalogue.visibility import ShownObject
from exhibit.gallery.deck import Deck, list_playable_games, make_deck
from exhibit.gallery.look import derive_colours
from exhibit.gallery.print_permission import can_print
from exhibit.gallery.sized_pictures import get_source
from exhibit.games.base import UnplayableError
from exhibit.scans.pdf import get_pdf
from exhibit.scans.pdf.booklet import Booklet, Paper, PaperCard, Section, Style
from exhibit.web import db, labels
from exhibit.web.current_exhibition import get_named_slug
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _
from exhibit.web.media import pictures
from exhibit.web.media.branding import get_logo, get_museum
from exhibit.web.media.look_sheet import get_look

blueprint = Blueprint("printing", __name__)

_PAPERS: dict[str, Paper] = {paper.lower(): paper for paper in get_args(Paper)}


class PrintLink(NamedTuple):
    game: GameRecord
    paper: Paper
    url: str


@blueprint.app_template_global()
def list_print_links(shown: ShownObject) -> list[PrintLink]:
    """Return a link for each printable game and paper size. Pass the object as shown to the web audience."""
    links, exhibition = [], get_named_slug()
    for game in shown.games:
        with suppress(UnplayableError):
            if can_print(make_deck(shown, game)):
                links += [
                    PrintLink(
                        game,
                        paper,
                        url_for("printing.pack", paper=name, slug=game.slug, exhibition=exhibition),
                    )
                    for name, paper in _PAPERS.items()
                ]
    return links


@blueprint.get("/print/<any(a4, letter):paper>/<slug>.pdf")
def pack(paper: str, slug: str) -> Response:
    game = next(iter(list_playable_games(db.get_catalogue(), "web", slug=slug)), None)
    if game is None or not can_print(game.deck):
        abort(404)
    booklet = _build_booklet(
        localization.translate_shown_object(game.shown),
        localization.translate_deck(game.deck),
        _PAPERS[paper],
    )
    response = pictures.send_generated(
        booklet.recipe, "application/pdf", lambda: get_pdf(db.get_data_folder(), booklet)
    )
    # The URL stays the same when a picture is withdrawn, so caches must revalidate.
    response.headers["Cache-Control"] = "no-cache"
    return response


def _build_booklet(shown: ShownObject, deck: Deck, paper: Paper) -> Booklet:
    item, game = shown.item, deck.game
    if deck.rule_set.is_our_way:
        heading, rules = _("Our way to play with this pack"), game.rules or deck.rule_set.desk.rules
    else:
        heading, rules = _("How to play"), game.rules or item.rules
    play = [
        _build_section(heading, rules, _format_left_out(shown, deck)),
        _build_section(_("A note for today"), game.context_note or item.context_note),
        _build_section(_("How to print it"), *_list_printing_advice(deck, paper, item.card_shape)),
    ]
    facts = labels.list_facts(item, "number", "makers", "place", "date", "credit_line", "rights")
    record = "\n".join(f"{fact.label}: {'; '.join(fact.paragraphs)}" for fact in facts)
    about = [
        _build_section(
            _("About this pack"),
            f"{labels.format_title(item)}\n{record}",
            get_museum().name,
            item.source_note,
            localization.get_translation_notice(),
        ),
        _build_section(_("The pictures"), *_list_picture_notes(deck)),
        _build_section(_("Not in the old rules: we decided these for the game on screen"), game.rulings),
    ]
    return Booklet(
        paper=paper,
        style=_build_style(),
        title=game.title,
        tagline=game.tagline,
        notice=_format_notice(shown, deck),
        author=get_museum().name,
        play=[section for section in play if section.paragraphs],
        about=[section for section in about if section.paragraphs],
        cards=[
            PaperCard(
                get_source(card.picture) if card.picture else None, card.title, deck.set_names[card.set]
            )
            for card in deck.cards
        ],
        back=get_source(deck.back) if deck.back else None,
        card_shape=item.card_shape,
    )


def _build_style() -> Style:
    look = get_look()
    colours = derive_colours(look)
    return Style(
        typeface=look.shown_typeface,
        heading_colour=colours["heading"],
        accent_colour=colours["action"],
        background_colour=colours["stock"],
        is_festive=look.theme == "fairground",
        logo=get_logo(),
    )


def _build_section(heading: str, *texts: str) -> Section:
    return Section(heading, labels.split_paragraphs("\n\n".join(texts)))


def _format_left_out(shown: ShownObject, deck: Deck) -> str:
    """Name the cards left out of the PDF, so that “take out a queen” does not remove a second one."""
    names = [
        labels.format_part_title(card.part) for card in shown.cards if card.part.id in deck.game.left_out
    ]
    if not names:
        return ""
    return _("Already taken out, and not printed: %(cards)s.", cards=", ".join(dict.fromkeys(names)))


def _format_notice(shown: ShownObject, deck: Deck) -> str:
    """Say whether the pack is a reconstruction, has stand-in pictures or reproduces the object."""
    drawn = [picture.scan.stand_in for picture in deck.pictures]
    if shown.item.is_reconstruction:
        return _("This pack is a reconstruction, not a museum object.")
    if all(drawn):
        return _("These pictures are stand-ins. They do not show the real cards.")
    if any(drawn):
        return _("Some of these pictures are stand-ins, which do not show the real cards.")
    return _(
        "Reproduced from %(title)s, %(number)s.",
        title=labels.format_title(shown.item),
        number=shown.item.number,
    )


def _list_printing_advice(deck: Deck, paper: Paper, shape: CardShape) -> list[str]:
    advice = [_("Print on stiff %(paper)s paper, at actual size.", paper=paper)]
    if deck.back:
        advice.append(_("Print on both sides, turning on the long edge, and each back will meet its front."))
    else:
        advice.append(_("Print on one side only: the backs are left plain."))
    if shape in CURVED_SHAPES:
        advice.append(
            _("Cut along the line round each card. There are %(count)s cards.", count=len(deck.cards))
        )
    else:
        advice.append(_("Cut from mark to mark. There are %(count)s cards.", count=len(deck.cards)))
    if deck.game.counters:
        advice.append(_("Each player needs %(count)s counters: buttons will do.", count=deck.game.counters))
    return [" ".join(advice)]


def _list_picture_notes(deck: Deck) -> list[str]:
    """List the credits, and the cards that are printed without a real picture of their own."""
    scans = [picture.scan for picture in deck.pictures]
    notes = list(dict.fromkeys(" · ".join(filter(None, (scan.credit, scan.rights))) for scan in scans))
    drawn = [card.title for card in deck.cards if card.picture and card.picture.scan.stand_in]
    drawn += [_("the back")] if deck.back and deck.back.scan.stand_in else []
    for heading, titles in (
        (_("Stand-ins"), [] if all(scan.stand_in for scan in scans) else drawn),
        (
            _("Missing or damaged, and shown by its twin"),
            [c.title for c in deck.cards if c.shown_by == "twin"],
        ),
        (_("Printed by name, for want of a picture"), [c.title for c in deck.cards if not c.picture]),
    ):
        if titles:
            notes.append(f"{heading}: {', '.join(filter(None, dict.fromkeys(titles)))}.")
    return notes
