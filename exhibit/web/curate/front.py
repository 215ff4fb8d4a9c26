"""The desk's front page."""

from flask import Blueprint, render_template

blueprint = Blueprint("front", __name__)


@blueprint.get("")
def page() -> str:
    return render_template("curate/layout.html")
