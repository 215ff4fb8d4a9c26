"""Print and play: a game's pack as a PDF, if its pictures' terms allow it."""

from contextlib import suppress
from typing import NamedTuple, get_args

from flask import Blueprint, Response, abort, url_for

from exhibit.catalogue.records import GameRecord
from exhibit.catalogue.showing import Picture, ShownObject
from exhibit.gallery.deck import Deck, make_deck, playable_games
from exhibit.gallery.pictures import source_of
from exhibit.games.play import UnplayableError
from exhibit.scans.paper import pdf
from exhibit.scans.paper.booklet import Booklet, Paper, PaperCard, Section
from exhibit.web import labels, pictures, stores, translated
from exhibit.web.language import gettext as _
from exhibit.web.museum import museum

blueprint = Blueprint("printing", __name__)

_PAPERS: dict[str, Paper] = {paper.lower(): paper for paper in get_args(Paper)}


class PrintLink(NamedTuple):
    game: GameRecord
    paper: Paper
    url: str


@blueprint.app_template_global()
def print_links(shown: ShownObject) -> list[PrintLink]:
    """Return a link for each printable game and paper size. Pass the object as shown to the web audience."""
    links = []
    for game in shown.games:
        with suppress(UnplayableError):
            if _may_be_printed(make_deck(shown, game)):
                links += [
                    PrintLink(game, paper, url_for("printing.pack", paper=name, slug=game.slug))
                    for name, paper in _PAPERS.items()
                ]
    return links


@blueprint.get("/print/<any(a4, letter):paper>/<slug>.pdf")
def pack(paper: str, slug: str) -> Response:
    game = next(iter(playable_games(stores.catalogue(), "web", slug=slug)), None)
    if game is None or not _may_be_printed(game.deck):
        abort(404)
    booklet = _booklet(translated.shown(game.shown), translated.deck(game.deck), _PAPERS[paper])
    response = pictures.send_made(
        booklet.recipe, "application/pdf", lambda: pdf(stores.data_folder(), booklet)
    )
    # The URL stays the same when a picture is withdrawn, so caches must revalidate.
    response.headers["Cache-Control"] = "no-cache"
    return response


def _pictures(deck: Deck) -> list[Picture]:
    return [picture for picture in (*(card.picture for card in deck.cards), deck.back) if picture]


def _may_be_printed(deck: Deck) -> bool:
    """Return whether the deck has card pictures, and all its pictures may be downloaded.

    A picture withheld from the web is not in the deck at all. Its card is printed with its name.
    """
    has_faces = any(card.picture for card in deck.cards)
    return has_faces and all(picture.scan.downloadable for picture in _pictures(deck))


def _booklet(shown: ShownObject, deck: Deck, paper: Paper) -> Booklet:
    item, game = shown.item, deck.game
    play = [
        _section(_("How to play"), game.rules or item.rules, _left_out(shown, deck)),
        _section(_("A note for today"), game.context_note or item.context_note),
        _section(_("How to print it"), *_printing_advice(deck, paper)),
    ]
    facts = labels.facts(item, "number", "makers", "place", "date", "credit_line", "rights")
    record = "\n".join(f"{fact.label}: {'; '.join(fact.paragraphs)}" for fact in facts)
    about = [
        _section(
            _("About this pack"),
            f"{labels.title(item)}\n{record}",
            museum().name,
            item.source_note,
            translated.notice(),
        ),
        _section(_("The pictures"), *_picture_notes(deck)),
        _section(_("Not in the old rules: we decided these for the game on screen"), game.rulings),
    ]
    return Booklet(
        paper=paper,
        title=game.title,
        tagline=game.tagline,
        notice=_notice(shown, deck),
        author=museum().name,
        play=[section for section in play if section.paragraphs],
        about=[section for section in about if section.paragraphs],
        cards=[
            PaperCard(source_of(card.picture) if card.picture else None, card.title, deck.set_names[card.set])
            for card in deck.cards
        ],
        back=source_of(deck.back) if deck.back else None,
    )


def _section(heading: str, *texts: str) -> Section:
    return Section(heading, labels.paragraphs("\n\n".join(texts)))


def _left_out(shown: ShownObject, deck: Deck) -> str:
    """Name the cards left out of the PDF, so that “take out a queen” does not remove a second one."""
    names = [labels.part_title(card.part) for card in shown.cards if card.part.id in deck.game.left_out]
    if not names:
        return ""
    return _("Already taken out, and not printed: %(cards)s.", cards=", ".join(dict.fromkeys(names)))


def _notice(shown: ShownObject, deck: Deck) -> str:
    """Say whether the pack is a reconstruction, has stand-in pictures or reproduces the object."""
    drawn = [picture.scan.stand_in for picture in _pictures(deck)]
    if shown.item.is_reconstruction:
        return _("This pack is a reconstruction, not a museum object.")
    if all(drawn):
        return _("These pictures are stand-ins. They do not show the real cards.")
    if any(drawn):
        return _("Some of these pictures are stand-ins, which do not show the real cards.")
    return _(
        "Reproduced from %(title)s, %(number)s.", title=labels.title(shown.item), number=shown.item.number
    )


def _printing_advice(deck: Deck, paper: Paper) -> list[str]:
    advice = [_("Print on stiff %(paper)s paper, at actual size.", paper=paper)]
    if deck.back:
        advice.append(_("Print on both sides, turning on the long edge, and each back will meet its front."))
    else:
        advice.append(_("Print on one side only: the backs are left plain."))
    advice.append(_("Cut from mark to mark. There are %(count)s cards.", count=len(deck.cards)))
    if deck.game.counters:
        advice.append(_("Each player needs %(count)s counters: buttons will do.", count=deck.game.counters))
    return [" ".join(advice)]


def _picture_notes(deck: Deck) -> list[str]:
    """List the credits, and the cards that are printed without a real picture of their own."""
    scans = [picture.scan for picture in _pictures(deck)]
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
