"""`exhibit user`."""

import sys
from typing import get_args

import click

from exhibit.catalogue import users
from exhibit.catalogue.users import Role, User, UserError
from exhibit.cli.connection import open_catalogue
from exhibit.cli.options import data_option
from exhibit.data_folder import DataFolder
from exhibit.desk import startup
from exhibit.desk.auth import passwords
from exhibit.desk.auth.sessions import LINK_DAYS, Sessions

_password_option = click.option(
    "--password-stdin",
    is_flag=True,
    help="Read their password from standard input, instead of printing a link to choose one.",
)


@click.group()
def user() -> None:
    """Manage who can sign in at the curators’ desk. It works while the server runs."""


@user.command()
@click.argument("name")
@click.option(
    "--role", type=click.Choice(get_args(Role)), required=True, help="Admins also manage people and settings."
)
@_password_option
@data_option
def add(name: str, role: Role, password_stdin: bool, data: DataFolder) -> None:
    """Add a person."""
    password_hash = _hash_from_stdin() if password_stdin else ""
    with open_catalogue(data, may_create=True) as catalogue:
        added = users.add(catalogue, name, role, password_hash)
    click.echo(f"Added {added.name} as an {role}.")
    if not password_stdin:
        _print_link(data, added)


@user.command()
@click.argument("name")
@_password_option
@data_option
def reset(name: str, password_stdin: bool, data: DataFolder) -> None:
    """Let someone who has lost their password back in, such as the last admin."""
    values = {"password_hash": _hash_from_stdin()} if password_stdin else {}
    startup.open_existing_folder(data)
    with open_catalogue(data, may_create=True) as catalogue:
        account = users.find_by_name(catalogue, name)
        if account is None:
            raise UserError(f"Nobody is called “{name}”: `exhibit user list` shows who is.")
        account = users.update(catalogue, account, removed=False, **values)
    if password_stdin:
        click.echo(f"{account.name} has a new password, and is signed out everywhere.")
    else:
        _print_link(data, account)


@user.command("list")
@data_option
def list_people(data: DataFolder) -> None:
    """List everyone, with their role."""
    with open_catalogue(data, may_create=True) as catalogue:
        for each in users.list_users(catalogue):
            state = "removed" if each.removed else "" if each.can_sign_in else "no password yet"
            click.echo("\t".join(filter(None, (each.name, each.role, state))))


def _hash_from_stdin() -> str:
    line = sys.stdin.buffer.readline(8 * passwords.MAX_PASSWORD_LENGTH).decode("utf-8-sig", errors="replace")
    return passwords.hash_password(line.rstrip("\r\n"))


def _print_link(data: DataFolder, account: User) -> None:
    click.echo(
        f"To choose a password, {account.name} adds this to the exhibit’s address and opens it."
        f" It works once, within {LINK_DAYS} days.\n"
        f"  /curate/password/{Sessions(data).issue_password_token(account)}"
    )
