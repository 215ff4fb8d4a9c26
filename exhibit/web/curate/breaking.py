"""A confirmation page for any edit that would make a published game unplayable."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records import GameRecord, MuseumObject
from exhibit.catalogue.showing import show
from exhibit.catalogue.store import Catalogue
from exhibit.gallery.deck import playable_games
from exhibit.gallery.sets import card_sets, problems
from exhibit.web.curate import held


class _Broken(NamedTuple):
    game: GameRecord
    reasons: list[str]


class _BreaksGamesError(Exception):
    def __init__(self, broken: list[_Broken]) -> None:
        self.broken = broken


def attach(blueprint: Blueprint) -> None:
    blueprint.register_error_handler(_BreaksGamesError, _offer_choice)


def is_going_back() -> bool:
    """Return whether the curator cancelled at the warning.

    A view with a form then renders it again with the submitted values, and saves nothing.
    """
    return "going_back" in request.form


@contextmanager
def warning(catalogue: Catalogue) -> Iterator[None]:
    """Raise, rolling the edit back, if it breaks a published game and the curator has not confirmed it.

    Use it inside the transaction and around the edit.
    """
    if is_going_back():  # the view has no form to render again
        abort(redirect(held.at_the_desk(request.form["going_back"]), 303))
    playable_before = [each.deck.game.id for each in playable_games(catalogue, "web")]
    yield
    confirmed_ids = " ".join(request.form.getlist("break_games")).split()
    playable_after = {each.deck.game.id for each in playable_games(catalogue, "web")}
    games = [
        catalogue.get(GameRecord, game_id) for game_id in playable_before if game_id not in playable_after
    ]
    # No warning is needed when the edit withdraws or deletes the game itself.
    broken = [game for game in games if game.status == "public" and not game.deleted]
    if any(str(game.id) not in confirmed_ids for game in broken):
        raise _BreaksGamesError([_Broken(game, _reasons(catalogue, game)) for game in broken])


def _reasons(catalogue: Catalogue, game: GameRecord) -> list[str]:
    pack = catalogue.get(MuseumObject, game.object_id)
    if pack.deleted or pack.status != "public":
        return [f"Its pack would be {'deleted' if pack.deleted else 'withdrawn'}."]
    return problems(card_sets(show(catalogue, pack, None), game), game)


def _offer_choice(error: _BreaksGamesError) -> ResponseReturnValue:
    if held.is_from_script():
        sentences = (
            f"That would break “{game.title}”. {' '.join(reasons)}" for game, reasons in error.broken
        )
        return {"error": " ".join(sentences)}, 409
    came_from = urlsplit(request.referrer or "")._replace(scheme="", netloc="", fragment="").geturl()
    return render_template(
        "curate/breaking.html", held=held.this_form(), broken=error.broken, came_from=came_from
    ), 409
