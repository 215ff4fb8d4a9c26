"""One object's record, with all its parts."""

from flask import Blueprint, abort, render_template

from exhibit.catalogue.showing import Picture, ShownObject, ShownPart, public_object
from exhibit.gallery.deck import playable_games
from exhibit.web import labels, stores
from exhibit.web.language import gettext as _

blueprint = Blueprint("object", __name__)


@blueprint.get("/objects/<slug>")
def page(slug: str) -> str:
    shown = public_object(stores.catalogue(), "web", slug=slug) or abort(404)
    item = shown.item
    games = [playable.deck.game for playable in playable_games(stores.catalogue(), "web", object_id=item.id)]
    return render_template(
        "browse/object.html",
        shown=shown,
        item=item,
        sets=_cards_by_set(shown),
        backs=_card_backs(shown),
        other_parts=[part for part in shown.parts if part.part.kind != "card"],
        record=labels.facts(
            item,
            *("number", "object_name", "makers", "place", "date", "description", "materials", "technique"),
            *("dimensions", "printing_notes", "back_design", "makers_mark", "imprint", "inscriptions"),
            *("other_titles", "transcription", "subjects", "context_note", "on_display", "credit_line"),
            *("rights", "source_note"),
        )
        + labels.picture_credits(shown),
        rules=[
            *labels.facts(item, "players", "equipment", "rules", "variations", "rewards", "forfeits"),
            *(fact for game in games for fact in labels.fact(game.title, game.rules)),
            *labels.fact(
                _("A note for today"),
                "\n\n".join(dict.fromkeys(g.context_note for g in games)),
                supplied=True,
            ),
        ],
        games=games,
    )


def _cards_by_set(shown: ShownObject) -> dict[str | None, list[ShownPart]]:
    sets: dict[str | None, list[ShownPart]] = {}
    for card in shown.cards:
        sets.setdefault(card.set_name, []).append(card)
    return sets


def _card_backs(shown: ShownObject) -> list[Picture]:
    backs = filter(None, (card.picture("back") for card in shown.cards))
    return list({back.key: back for back in backs}.values())
