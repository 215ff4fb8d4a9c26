"""The admin page for managing users."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import users
from exhibit.catalogue.users import User, UserError
from exhibit.desk.auth.sessions import LINK_DAYS
from exhibit.web import db
from exhibit.web.curate import auth, edits, forms

blueprint = Blueprint("users", __name__, url_prefix="/people")

_ROLES = {
    "editor": "Editor: edits records, pictures and games",
    "admin": "Admin: also manages people, settings and backups",
}
_ACTIONS: dict[str, tuple[dict[str, str | bool], str]] = {
    "admin": ({"role": "admin"}, "{} is now an admin."),
    "editor": ({"role": "editor"}, "{} is now an editor."),
    "remove": (
        {"removed": True, "password_hash": ""},
        "{} can no longer sign in. Their name stays in the history.",
    ),
    "return": ({"removed": False}, "{} is back on the list. Give them a link to choose a password."),
}


class UserForm(forms.Form):
    name = forms.build_text_field(
        "Name", "They sign in with it.", max_length=users.MAX_NAME_LENGTH, required=True, autocomplete="off"
    )
    role = forms.build_choice_field("Role", _ROLES)


@blueprint.route("", methods=["GET", "POST"])
@auth.require_admin
def listing() -> ResponseReturnValue:
    form = UserForm.from_request(role="editor")
    if form.validate_on_submit():
        try:
            with edits.open_for_writing() as catalogue:
                added = users.add(catalogue, form.name.data, form.role.data)
        except UserError as error:
            form.add_error(form.name, str(error))
        else:
            return _render_password_link(added)
    return render_template(
        "curate/users.html", form=form, people=users.list_users(db.get_catalogue())
    ), form.status


@blueprint.post("/<int:user_id>")
@auth.require_admin
def change(user_id: int) -> ResponseReturnValue:
    user = users.find_by_id(db.get_catalogue(), user_id) or abort(404)
    action = request.form.get("action", "")
    if request.form.get("whose", user.name) != user.name:  # a restore has reassigned the id
        flash("The list has changed since you opened it, so nothing was done.", "problem")
        return redirect(url_for(".listing"), 303)
    if action == "link" and user.removed:
        abort(400, f"{user.name} has been removed. Bring them back first.")
    if action == "link":
        return _render_password_link(user)
    values, message = _ACTIONS.get(action) or abort(400, "That cannot be done for this person.")
    try:
        with edits.open_for_writing() as catalogue:
            users.update(catalogue, user, **values)
    except UserError as error:
        flash(str(error), "problem")
        return redirect(url_for(".listing"), 303)
    if action == "remove":
        auth.get_sessions().end_all(user)
    flash(message.format(user.name))
    return redirect(url_for("curate.dashboard.page" if user == auth.get_current_user() else ".listing"), 303)


def _render_password_link(user: User) -> str:
    # Use this request's host, which is the one most likely to work for a colleague.
    link = url_for(
        "curate.sign_in.by_link", token=auth.get_sessions().issue_password_token(user), _external=True
    )
    return render_template("curate/password_link.html", whose=user, link=link, days=LINK_DAYS)
