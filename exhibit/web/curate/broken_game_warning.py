"""A confirmation page for any edit that would make a published game unplayable."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records import GameRecord, MuseumObject
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import build_shown_object
from exhibit.gallery.card_sets import find_problems, list_card_sets
from exhibit.gallery.deck import list_playable_games
from exhibit.web.curate import pending_form


class _BrokenGame(NamedTuple):
    game: GameRecord
    reasons: list[str]


class _BreaksGamesError(Exception):
    def __init__(self, broken: list[_BrokenGame]) -> None:
        self.broken = broken


def init_blueprint(blueprint: Blueprint) -> None:
    blueprint.register_error_handler(_BreaksGamesError, _render_warning)


def is_going_back() -> bool:
    """Return whether the curator cancelled at the warning.

    A view with a form then renders it again with the submitted values, and saves nothing.
    """
    return "going_back" in request.form


@contextmanager
def warn_if_games_break(catalogue: Catalogue) -> Iterator[None]:
    """Raise, rolling the edit back, if it breaks a published game and the curator has not confirmed it.

    Use it inside the transaction and around the edit.
    """
    if is_going_back():  # the view has no form to render again
        abort(redirect(pending_form.get_safe_redirect_url(request.form["going_back"]), 303))
    playable_before = [each.deck.game.id for each in list_playable_games(catalogue, "web")]
    yield
    confirmed_ids = " ".join(request.form.getlist("break_games")).split()
    playable_after = {each.deck.game.id for each in list_playable_games(catalogue, "web")}
    games = [
        catalogue.get(GameRecord, game_id) for game_id in playable_before if game_id not in playable_after
    ]
    # No warning is needed when the edit withdraws or deletes the game itself.
    broken = [game for game in games if game.status == "public" and not game.deleted]
    if any(str(game.id) not in confirmed_ids for game in broken):
        raise _BreaksGamesError([_BrokenGame(game, _list_reasons(catalogue, game)) for game in broken])


def _list_reasons(catalogue: Catalogue, game: GameRecord) -> list[str]:
    pack = catalogue.get(MuseumObject, game.object_id)
    if pack.deleted or pack.status != "public":
        return [f"Its pack would be {'deleted' if pack.deleted else 'withdrawn'}."]
    return find_problems(list_card_sets(build_shown_object(catalogue, pack, None), game), game)


def _render_warning(error: _BreaksGamesError) -> ResponseReturnValue:
    if pending_form.is_from_script():
        sentences = (
            f"That would break “{game.title}”. {' '.join(reasons)}" for game, reasons in error.broken
        )
        return {"error": " ".join(sentences)}, 409
    came_from = urlsplit(request.referrer or "")._replace(scheme="", netloc="", fragment="").geturl()
    return render_template(
        "curate/broken_game_warning.html",
        held=pending_form.capture_form(),
        broken=error.broken,
        came_from=came_from,
    ), 409
