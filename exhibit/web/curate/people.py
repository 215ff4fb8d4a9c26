"""The admin page for managing users."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import people
from exhibit.catalogue.people import Person, PersonError
from exhibit.desk.sessions import LINK_DAYS
from exhibit.web import stores
from exhibit.web.curate import forms, guard, saving

blueprint = Blueprint("people", __name__, url_prefix="/people")

_ROLES = {
    "editor": "Editor: edits records, pictures and games",
    "admin": "Admin: also manages people, settings and backups",
}
_CHANGES: dict[str, tuple[dict[str, str | bool], str]] = {
    "admin": ({"role": "admin"}, "{} is now an admin."),
    "editor": ({"role": "editor"}, "{} is now an editor."),
    "remove": (
        {"removed": True, "password_hash": ""},
        "{} can no longer sign in. Their name stays in the history.",
    ),
    "return": ({"removed": False}, "{} is back on the list. Give them a link to choose a password."),
}


class PersonForm(forms.Form):
    name = forms.line(
        "Name", "They sign in with it.", max_length=people.LONGEST_NAME, required=True, autocomplete="off"
    )
    role = forms.one_of("Role", _ROLES)


@blueprint.route("", methods=["GET", "POST"])
@guard.admins_only
def listing() -> ResponseReturnValue:
    form = PersonForm.filled(role="editor")
    if form.is_sent_and_valid():
        try:
            with saving.writable() as catalogue:
                added = people.add(catalogue, form.name.data, form.role.data)
        except PersonError as error:
            form.refuse(form.name, str(error))
        else:
            return _link_page(added)
    return render_template(
        "curate/people.html", form=form, people=people.everyone(stores.catalogue())
    ), form.status


@blueprint.post("/<int:person_id>")
@guard.admins_only
def change(person_id: int) -> ResponseReturnValue:
    user = people.with_id(stores.catalogue(), person_id) or abort(404)
    action = request.form.get("action", "")
    if request.form.get("whose", user.name) != user.name:  # a restore has reassigned the id
        flash("The list has changed since you opened it, so nothing was done.", "problem")
        return redirect(url_for(".listing"), 303)
    if action == "link" and user.removed:
        abort(400, f"{user.name} has been removed. Bring them back first.")
    if action == "link":
        return _link_page(user)
    values, message = _CHANGES.get(action) or abort(400, "That cannot be done for this person.")
    try:
        with saving.writable() as catalogue:
            people.change(catalogue, user, **values)
    except PersonError as error:
        flash(str(error), "problem")
        return redirect(url_for(".listing"), 303)
    if action == "remove":
        guard.sessions().end_all(user)
    flash(message.format(user.name))
    return redirect(url_for("curate.front.page" if user == guard.person() else ".listing"), 303)


def _link_page(user: Person) -> str:
    # Use this request's host, which is the one most likely to work for a colleague.
    link = url_for("curate.sign_in.by_link", token=guard.sessions().password_link(user), _external=True)
    return render_template("curate/link.html", whose=user, link=link, days=LINK_DAYS)
