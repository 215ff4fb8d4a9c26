"""Views that list games and create one from a pack."""

from collections import Counter
from functools import cache
from typing import Any

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from exhibit.catalogue.slugs import make_sort_key
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import ShownObject, build_shown_object
from exhibit.desk.games import builder, suggestions
from exhibit.desk.games.groupings import Grouping, suggest_groupings
from exhibit.desk.games.review import GameReview, update_odd_card_name
from exhibit.games.phrases import format_set_sizes
from exhibit.games.registry import RULE_SETS
from exhibit.web import db
from exhibit.web.curate import edits


def listing() -> ResponseReturnValue:
    catalogue = db.get_catalogue()
    if pack_id := request.args.get("pack", type=int):
        return redirect(url_for(".of_object", object_id=abs(pack_id), _anchor="make"))
    card_counts = Counter(card.object_id for card in catalogue.find(Part, kind="card"))
    packs = [item for pack_id in card_counts for item in catalogue.find(MuseumObject, id=pack_id)]
    return render_template(
        "curate/games/list.html",
        reviews=_list_reviews(catalogue),
        packs=sorted(packs, key=lambda item: make_sort_key(item.title or item.number)),
        card_counts=card_counts,
    )


def of_object(object_id: int) -> ResponseReturnValue:
    item = edits.get_record_or_404(MuseumObject, object_id)
    if request.method == "POST":
        return _create_game(item)
    catalogue = db.get_catalogue()
    return render_template(
        "curate/games/object_games.html",
        item=item,
        reviews=_list_reviews(catalogue, object_id=item.id),
        rule_sets=list(RULE_SETS.values()),
        **build_grouping_context(build_shown_object(catalogue, item, None)),
    )


def build_grouping_context(shown: ShownObject) -> dict[str, Any]:
    """Return the template variables needed to preview a pack's suggested groupings."""
    return {
        "groupings": suggest_groupings([card.part for card in shown.cards]),
        "cards": {card.part.id: card for card in shown.cards},
        "sizes_in_words": format_set_sizes,
    }


def get_submitted_grouping(catalogue: Catalogue, pack_id: int) -> Grouping:
    """Return the grouping that the form names, or abort with 409 if it no longer applies."""
    label = request.form.get("grouping", "")
    found = suggest_groupings(catalogue.find(Part, object_id=pack_id, kind="card"))
    return next((each for each in found if each.label == label), None) or abort(
        409, "The cards have changed, and no longer fall into those groups. Go back and reload the page."
    )


def _create_game(item: MuseumObject) -> ResponseReturnValue:
    rule_set = RULE_SETS.get(request.form.get("rule_set", ""))
    if rule_set is None:
        abort(400, f"Choose {' or '.join(each.desk.name for each in RULE_SETS.values())}.")
    shown = build_shown_object(db.get_catalogue(), item, None)
    ratings = suggestions.rate_fronts(db.get_data_folder(), shown)  # before taking the write lock
    with edits.begin_edit() as edit:
        grouping = get_submitted_grouping(edit.catalogue, item.id) if "grouping" in request.form else None
        game = builder.create_game(edit, item, rule_set, grouping)
        if cover := suggestions.suggest_cover(GameReview(edit.catalogue, game), ratings):
            edit.save(replace(game, cover=cover))
        update_odd_card_name(edit, game.id)
    flash("The game is saved as a draft. Visitors will not see it until you publish it.")
    return redirect(url_for(".edit" if grouping else ".groups", game_id=game.id), 303)


def _list_reviews(catalogue: Catalogue, **equal_to: int) -> list[GameReview]:
    pack = cache(
        lambda object_id: build_shown_object(catalogue, catalogue.get(MuseumObject, object_id), None)
    )
    games = catalogue.find(GameRecord, with_deleted=True, **equal_to)
    return [GameReview(catalogue, game, pack(game.object_id)) for game in games]
