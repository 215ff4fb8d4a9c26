"""Render an object's page, from a public record or from a curator's unsaved draft."""

from contextlib import suppress
from urllib.parse import quote

from flask import render_template

from exhibit.catalogue.records import GameRecord, MuseumObject
from exhibit.catalogue.showing import Picture, ShownObject, ShownPart
from exhibit.gallery.deck import make_deck
from exhibit.games.play import UnplayableError
from exhibit.web import doors, labels, linked_art, manifests, translated
from exhibit.web.browse import choices, describing
from exhibit.web.language import gettext as _
from exhibit.web.museum import museum

_RECORD_FIELDS = (
    *("number", "object_name", "makers", "place", "date", "description", "materials", "technique"),
    *("dimensions", "printing_notes", "back_design", "makers_mark", "imprint", "inscriptions"),
    *("other_titles", "transcription", "subjects", "context_note", "on_display", "credit_line"),
)
_GAME_FIELDS = ("players", "equipment", "rules", "variations", "rewards", "forfeits")


def object_page(english: ShownObject) -> str:
    """Render the page. At the desk it is a preview, without links to pages that a draft lacks."""
    shown = translated.shown(english)
    item, games = shown.item, _playable(shown)
    cover = shown.cover_pictures()
    backs = _cards_by_back(shown)
    columns = [fact for name, text in public_columns(item).items() for fact in labels.fact(name, text)]
    return render_template(
        "browse/object.html",
        shown=shown,
        item=item,
        about=describing.whole_object(shown, next(iter(cover), None)),
        is_preview=doors.at_desk(),
        cover=cover,
        sets=cards_by_set(shown),
        shared_backs={back: cards[0] for back, cards in backs.items() if len(cards) > 1 or len(backs) == 1},
        backs_differ=len(backs) > 1,
        other_parts=[part for part in shown.parts if part.part.kind != "card"],
        record=[*labels.facts(item, *_RECORD_FIELDS), *columns, *labels.facts(item, "source_note")],
        rules=_rules(item, games),
        games=games,
        rights=labels.facts(item, "rights") + labels.picture_credits(shown),
        write_to=write_to(item),
        related=choices.related(english.item),
        manifest=manifests.manifest_url(shown),
        linked_art=linked_art.record_url(item),
    )


def public_columns(item: MuseumObject) -> dict[str, str]:
    """Return the imported columns that the museum has chosen to show."""
    return {name: item.other_columns[name] for name in museum().public_columns if name in item.other_columns}


def cards_by_set(shown: ShownObject) -> dict[str | None, list[ShownPart]]:
    sets: dict[str | None, list[ShownPart]] = {}
    for card in shown.cards:
        sets.setdefault(card.set_name, []).append(card)
    return sets


def write_to(item: MuseumObject) -> str | None:
    email = museum().email
    return f"mailto:{quote(email, safe='@')}?subject={quote(item.number, safe='')}" if email else None


def _cards_by_back(shown: ShownObject) -> dict[Picture, list[ShownPart]]:
    backs: dict[Picture, list[ShownPart]] = {}
    for card in shown.cards:
        if back := card.picture("back"):
            backs.setdefault(back, []).append(card)
    return backs


def _playable(shown: ShownObject) -> list[GameRecord]:
    games = []
    for game in shown.games:
        with suppress(UnplayableError):
            games.append(make_deck(shown, game).game)
    return games


def _rules(item: MuseumObject, games: list[GameRecord]) -> list[labels.Fact]:
    notes = "\n\n".join(dict.fromkeys(game.context_note for game in games))
    return [
        *labels.facts(item, *_GAME_FIELDS),
        *(fact for game in games for fact in labels.fact(game.title, game.rules)),
        *labels.fact(_("A note for today"), notes, supplied=True),
    ]
