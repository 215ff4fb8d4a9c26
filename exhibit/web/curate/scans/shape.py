"""The page on which a curator chooses the shape of a pack's cards."""

from typing import get_args

from flask import Blueprint, flash, render_template
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.visibility import build_shown_object
from exhibit.desk.games.suggestions import suggest_shape
from exhibit.scans.card_faces import Outline
from exhibit.web import db
from exhibit.web.curate import edits, forms
from exhibit.web.curate.scans.helpers import redirect_to_pictures_tab

blueprint = Blueprint("shape", __name__)

_SHAPES = get_args(Outline)


class ShapeForm(forms.Form):
    card_shape = forms.build_choice_field("Shape of the cards", {each: each.capitalize() for each in _SHAPES})


@blueprint.route("/shape", methods=["GET", "POST"])
def page(object_id: int) -> ResponseReturnValue:
    item = edits.get_record_or_404(MuseumObject, object_id)
    shown = build_shown_object(db.get_catalogue(), item, None)
    suggested = suggest_shape(db.get_data_folder(), shown)
    form = ShapeForm.from_request(card_shape=item.card_shape or suggested or "rounded")
    if form.validate_on_submit():
        with edits.begin_edit() as edit:
            saved = edits.save_changes(edit, item, card_shape=form.card_shape.data)
        flash(f"Visitors see these cards {saved.card_shape}. The scans are unchanged.")
        return redirect_to_pictures_tab(object_id)
    front = next(filter(None, (card.picture("front") for card in (*shown.cover(), *shown.cards))), None)
    examples = {shape: front and replace(front, card_shape=shape) for shape in _SHAPES}
    html = render_template(
        "curate/scans/shape.html", item=item, form=form, suggested=suggested, examples=examples
    )
    return html, form.status
