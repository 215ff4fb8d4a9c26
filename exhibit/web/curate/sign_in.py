"""Signing in and out, and the one-time links that set a password."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import people
from exhibit.catalogue.people import Person, PersonError
from exhibit.desk import passwords
from exhibit.desk.passwords import PasswordError
from exhibit.desk.sessions import ATTEMPT_MINUTES
from exhibit.web import stores
from exhibit.web.curate import forms, guard, held, saving

blueprint = Blueprint("sign_in", __name__)

_TOO_MANY = (
    f"There have been too many attempts. Wait {ATTEMPT_MINUTES} minutes, or ask an admin for a new link."
)
_SPENT = "This link has been used, or is too old. Sign in, or ask an admin for a new link."


class PasswordForm(forms.Form):
    password = forms.password(
        "New password", f"At least {passwords.SHORTEST} characters. A few words will do.", new=True
    )
    password_again = forms.password("The same password again", new=True)

    def hashed_password(self) -> str | None:
        """Validate the form and return the new password's hash, or None if it is unsubmitted or invalid."""
        if not self.is_sent_and_valid():
            return None
        if self.password.data != self.password_again.data:
            self.refuse(self.password_again, "The two passwords are not the same.")
            return None
        try:
            return passwords.hashed(self.password.data)
        except PasswordError as error:
            self.refuse(self.password, str(error))
            return None


class FirstAdminForm(PasswordForm):
    name = forms.line(
        "Your name",
        "You sign in with it, and it goes beside your changes.",
        max_length=people.LONGEST_NAME,
        required=True,
        autocomplete="username",
    )


class OwnPasswordForm(PasswordForm):
    old_password = forms.password("Your present password", new=False)


@blueprint.route("/sign-in", methods=["GET", "POST"])
@guard.open_to_all
def page() -> ResponseReturnValue:
    if request.method != "POST":
        if not people.has_admin(stores.catalogue()):
            return render_template("curate/no_admin.html")
        return held.sign_in_page(None)
    form = held.decoded(request.form.get("held", ""))
    name = request.form.get("name", "")[: 2 * people.LONGEST_NAME]
    if not guard.sessions().allows_attempt(name, request.remote_addr or ""):
        return held.sign_in_page(form, _TOO_MANY), 429
    user = people.named(stores.catalogue(), name)
    if not passwords.is_right(user, request.form.get("password", "")) or not user:
        return held.sign_in_page(form, "That name and password do not match."), 401
    guard.sessions().forgive(name, request.remote_addr or "")
    guard.admit(user)
    return held.send_again_page(form) if form else redirect(held.at_the_desk(request.args.get("next")), 303)


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    guard.dismiss()
    flash("You have signed out.")
    return redirect(url_for(".page"), 303)


@blueprint.route("/welcome/<token>", methods=["GET", "POST"])
@guard.open_to_all
def first_admin(token: str) -> ResponseReturnValue:
    if not guard.sessions().makes_first_admin(stores.catalogue(), token):
        abort(410, _SPENT)
    form = FirstAdminForm.filled()
    if password_hash := form.hashed_password():
        try:
            with saving.writable() as catalogue:
                admin = people.add(catalogue, form.name.data, "admin", password_hash, first=True)
        except PersonError as error:
            form.refuse(form.name, str(error))
        else:
            return _welcome(admin, f"Welcome, {admin.name}. You are this exhibit’s admin.")
    return render_template(
        "curate/password.html", form=form, heading="Welcome to the desk", whose=None
    ), form.status


@blueprint.route("/password/<token>", methods=["GET", "POST"])
@guard.open_to_all
def by_link(token: str) -> ResponseReturnValue:
    user = guard.sessions().person_linked(stores.catalogue(), token) or abort(410, _SPENT)
    return _choose_password(user, PasswordForm.filled(), "Choose a password")


@blueprint.route("/password", methods=["GET", "POST"])
def own_password() -> ResponseReturnValue:
    return _choose_password(guard.person(), OwnPasswordForm.filled(), "Change your password")


def _choose_password(user: Person, form: PasswordForm, heading: str) -> ResponseReturnValue:
    password_hash, ip_address = form.hashed_password(), request.remote_addr or ""
    if password_hash and isinstance(form, OwnPasswordForm):
        if not guard.sessions().allows_attempt(user.name, ip_address):
            form.refuse(form.old_password, _TOO_MANY)
        elif not passwords.is_right(user, form.old_password.data):
            form.refuse(form.old_password, "That is not your present password.")
    if not password_hash or form.errors:
        return render_template("curate/password.html", form=form, heading=heading, whose=user), form.status
    message = "Your password is set, and you are signed out everywhere else."
    if not user.password_hash:
        message = f"Welcome, {user.name}. Next time, sign in with that name and your new password."
    with saving.writable() as catalogue:
        user = people.change(catalogue, user, password_hash=password_hash)
    guard.sessions().forgive(user.name, ip_address)
    return _welcome(user, message)


def _welcome(user: Person, message: str) -> ResponseReturnValue:
    guard.admit(user)
    flash(message)
    return redirect(url_for("curate.front.page"), 303)
