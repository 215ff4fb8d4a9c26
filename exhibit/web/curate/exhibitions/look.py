"""An exhibition's Look tab, and the check and previews that follow it as it is filled in."""

from dataclasses import asdict

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf  # type: ignore[import-untyped]
from msgspec.structs import replace

from exhibit.catalogue.records import Exhibition
from exhibit.gallery.look import THEMES, Look, derive_colours
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.web import db
from exhibit.web.browse.front_door_page import render_front_door
from exhibit.web.curate import edits
from exhibit.web.curate.exhibition_preview import PreviewLinks
from exhibit.web.curate.exhibitions.look_form import LookForm
from exhibit.web.current_exhibition import set_current_exhibition
from exhibit.web.media.look_sheet import get_look_url
from exhibit.web.play.shell import render_shell

_VARIABLES = {"main_colour": "heading", "accent_colour": "action", "background_colour": "stock"}


def edit_look(record_id: int) -> ResponseReturnValue:
    exhibition = edits.get_record_or_404(Exhibition, record_id)
    form = LookForm.for_record(exhibition)
    if form.validate_on_submit() and form.store_logo():
        with edits.begin_edit() as transaction:
            edits.save_changes(transaction, exhibition, **asdict(form.look), **form.save_logo(transaction))
        flash("The look is saved. A screen takes it up when it is idle, or next shows its home screen.")
        return redirect(url_for(".edit_look", record_id=record_id), 303)
    form.ask_for_logo_again()
    page = render_template(
        "curate/exhibitions/look.html",
        item=exhibition,
        form=form,
        themes=THEMES,
        problems=form.find_colour_problems(),
        swatches=_list_swatches(form.look),
    )
    return page, form.status


def check_look() -> dict[str, object]:
    """Say what is wrong with the look in the query, and how it would be shown."""
    form = LookForm(request.args)
    return {
        "problems": {name: problem._asdict() for name, problem in form.find_colour_problems().items()},
        "swatches": _list_swatches(form.look),
        "styleSheet": get_look_url(form.look),
    }


def preview_look(record_id: int, surface: str) -> str:
    """Render the exhibition's home screen or front door in the look that the query gives."""
    exhibition = replace(
        edits.get_record_or_404(Exhibition, record_id), **asdict(LookForm(request.args).look)
    )
    if surface == "site":
        finder = ObjectFinder(db.get_catalogue(), "web", with_drafts=True)
        return render_front_door(finder, PreviewLinks(exhibition))
    set_current_exhibition(exhibition)
    return render_shell(
        "kiosk",
        root=url_for("curate.kiosk_preview.page"),
        trial={"game": "", "proof": generate_csrf()},
        canInvite=False,
        keepsLook=True,
    )


def _list_swatches(look: Look) -> dict[str, str]:
    """Return the colour for each field's picker: the one chosen, or else the theme's own."""
    return {name: getattr(look, name) or derive_colours(look)[shown] for name, shown in _VARIABLES.items()}
