"""Signing in and out, and the one-time links that set a password."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import users
from exhibit.catalogue.users import User, UserError
from exhibit.desk.auth import passwords
from exhibit.desk.auth.passwords import PasswordError
from exhibit.desk.auth.sessions import ATTEMPT_MINUTES
from exhibit.web import db
from exhibit.web.curate import auth, edits, forms, pending_form

blueprint = Blueprint("sign_in", __name__)

_TOO_MANY_ATTEMPTS_MESSAGE = (
    f"There have been too many attempts. Wait {ATTEMPT_MINUTES} minutes, or ask an admin for a new link."
)
_EXPIRED_LINK_MESSAGE = "This link has been used, or is too old. Sign in, or ask an admin for a new link."


class PasswordForm(forms.Form):
    password = forms.build_password_field(
        "New password", f"At least {passwords.MIN_PASSWORD_LENGTH} characters. A few words will do.", new=True
    )
    password_again = forms.build_password_field("The same password again", new=True)

    def validate_and_hash(self) -> str | None:
        """Validate the form and return the new password's hash, or None if it is unsubmitted or invalid."""
        if not self.validate_on_submit():
            return None
        if self.password.data != self.password_again.data:
            self.add_error(self.password_again, "The two passwords are not the same.")
            return None
        try:
            return passwords.hash_password(self.password.data)
        except PasswordError as error:
            self.add_error(self.password, str(error))
            return None


class FirstAdminForm(PasswordForm):
    name = forms.build_text_field(
        "Your name",
        "You sign in with it, and it goes beside your changes.",
        max_length=users.MAX_NAME_LENGTH,
        required=True,
        autocomplete="username",
    )


class ChangePasswordForm(PasswordForm):
    old_password = forms.build_password_field("Your present password", new=False)


@blueprint.route("/sign-in", methods=["GET", "POST"])
@auth.allow_anonymous
def page() -> ResponseReturnValue:
    if request.method != "POST":
        if not users.has_admin(db.get_catalogue()):
            return render_template("curate/no_admin.html")
        return pending_form.render_sign_in(None)
    form = pending_form.decode_form(request.form.get("held", ""))
    name = request.form.get("name", "")[: 2 * users.MAX_NAME_LENGTH]
    if not auth.get_sessions().register_attempt(name, request.remote_addr or ""):
        return pending_form.render_sign_in(form, _TOO_MANY_ATTEMPTS_MESSAGE), 429
    user = users.find_by_name(db.get_catalogue(), name)
    if not passwords.verify_password(user, request.form.get("password", "")) or not user:
        return pending_form.render_sign_in(form, "That name and password do not match."), 401
    auth.get_sessions().clear_attempts(name, request.remote_addr or "")
    auth.sign_in_user(user)
    return (
        pending_form.render_resubmit(form)
        if form
        else redirect(pending_form.get_safe_redirect_url(request.args.get("next")), 303)
    )


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    auth.sign_out_user()
    flash("You have signed out.")
    return redirect(url_for(".page"), 303)


@blueprint.route("/welcome/<token>", methods=["GET", "POST"])
@auth.allow_anonymous
def first_admin(token: str) -> ResponseReturnValue:
    if not auth.get_sessions().can_create_first_admin(db.get_catalogue(), token):
        abort(410, _EXPIRED_LINK_MESSAGE)
    form = FirstAdminForm.from_request()
    if password_hash := form.validate_and_hash():
        try:
            with edits.open_for_writing() as catalogue:
                admin = users.add(catalogue, form.name.data, "admin", password_hash, first=True)
        except UserError as error:
            form.add_error(form.name, str(error))
        else:
            return _sign_in_and_redirect(admin, f"Welcome, {admin.name}. You are this exhibit’s admin.")
    return render_template(
        "curate/password.html", form=form, heading="Welcome to the desk", whose=None
    ), form.status


@blueprint.route("/password/<token>", methods=["GET", "POST"])
@auth.allow_anonymous
def by_link(token: str) -> ResponseReturnValue:
    user = auth.get_sessions().find_password_token_user(db.get_catalogue(), token) or abort(
        410, _EXPIRED_LINK_MESSAGE
    )
    return _handle_password_form(user, PasswordForm.from_request(), "Choose a password")


@blueprint.route("/password", methods=["GET", "POST"])
def own_password() -> ResponseReturnValue:
    return _handle_password_form(
        auth.get_current_user(), ChangePasswordForm.from_request(), "Change your password"
    )


def _handle_password_form(user: User, form: PasswordForm, heading: str) -> ResponseReturnValue:
    password_hash, ip_address = form.validate_and_hash(), request.remote_addr or ""
    if password_hash and isinstance(form, ChangePasswordForm):
        if not auth.get_sessions().register_attempt(user.name, ip_address):
            form.add_error(form.old_password, _TOO_MANY_ATTEMPTS_MESSAGE)
        elif not passwords.verify_password(user, form.old_password.data):
            form.add_error(form.old_password, "That is not your present password.")
    if not password_hash or form.errors:
        return render_template("curate/password.html", form=form, heading=heading, whose=user), form.status
    message = "Your password is set, and you are signed out everywhere else."
    if not user.password_hash:
        message = f"Welcome, {user.name}. Next time, sign in with that name and your new password."
    with edits.open_for_writing() as catalogue:
        user = users.update(catalogue, user, password_hash=password_hash)
    auth.get_sessions().clear_attempts(user.name, ip_address)
    return _sign_in_and_redirect(user, message)


def _sign_in_and_redirect(user: User, message: str) -> ResponseReturnValue:
    auth.sign_in_user(user)
    flash(message)
    return redirect(url_for("curate.dashboard.page"), 303)
