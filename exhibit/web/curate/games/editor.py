"""The edit page for one game. Every button saves the form, and then performs its own action."""

from collections.abc import Callable

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import GameRecord
from exhibit.catalogue.store import Edit
from exhibit.desk.games import builder
from exhibit.desk.games.review import GameReview, leave_out_spare_cards
from exhibit.web import db
from exhibit.web.curate import edits
from exhibit.web.curate.games.form import GameForm

# The message to flash, and the game to redirect to.
_Result = tuple[str, GameRecord]


class _NotReadyError(Exception):
    """The form's values can be saved, but the button's action cannot be performed."""


def edit(game_id: int) -> ResponseReturnValue:
    catalogue = db.get_catalogue()
    review = GameReview(catalogue, edits.get_record_or_404(GameRecord, game_id))
    form = GameForm.for_record(review)
    if not form.validate_on_submit():
        cloths = dict.fromkeys(game.colour.upper() for game in catalogue.find(GameRecord))
        page = render_template("curate/games/edit.html", review=review, form=form, cloths=list(cloths)[:8])
        return page, form.status
    action = request.form.get("action", "save")
    handler = _ACTIONS.get(action) or abort(400, "That cannot be done with a game.")
    with edits.begin_edit() as transaction:
        game = edits.save_changes(transaction, review.game, **form.to_record_values(review))
        try:
            (message, game), category = (
                handler(transaction, GameReview(transaction.catalogue, game)),
                "message",
            )
        except _NotReadyError as error:
            message, category = f"Your changes are saved. {error}", "problem"
    if action == "try" and category == "message":
        return redirect(url_for("curate.kiosk_preview.page", game=game.slug), 303)
    if action == "groups":
        return redirect(url_for(".groups", game_id=game.id), 303)
    flash(message, category)
    return redirect(url_for(".edit", game_id=game.id), 303)


def _save(_transaction: Edit, review: GameReview) -> _Result:
    return "Saved.", review.game


def _check_ready(_transaction: Edit, review: GameReview) -> _Result:
    if review.game.deleted or review.pack.deleted:
        raise _NotReadyError(f"Undelete the {'game' if review.game.deleted else 'pack'} first.")
    if review.problems:
        raise _NotReadyError("The game cannot be played yet, for the reasons below.")
    return "", review.game


def _publish(transaction: Edit, review: GameReview) -> _Result:
    _check_ready(transaction, review)
    if review.pack.status != "public":
        raise _NotReadyError("The pack is a draft, so it must be published with the game.")
    game = transaction.save(replace(review.game, status="public"))
    where = "on the kiosk and online" if game.on_kiosk else "online"
    return f"Published. Visitors can now play “{game.title}” {where}.", game


def _publish_with_pack(transaction: Edit, review: GameReview) -> _Result:
    _check_ready(transaction, review)
    transaction.save(replace(review.pack, status="public"))
    return _publish(transaction, GameReview(transaction.catalogue, review.game))


def _withdraw(transaction: Edit, review: GameReview) -> _Result:
    return "Withdrawn. The game is a draft again.", transaction.save(replace(review.game, status="draft"))


def _duplicate(transaction: Edit, review: GameReview) -> _Result:
    message = f"This is a draft copy of “{review.game.title}”. Changing it will not change the original."
    return message, builder.create_variant(transaction, review.game)


def _delete(transaction: Edit, review: GameReview) -> _Result:
    """Delete the game and make it a draft, so that restoring an old version does not republish it."""
    game = transaction.save(replace(review.game, deleted=True, status="draft"))
    return "Deleted. You can undelete it at any time.", game


def _undelete(transaction: Edit, review: GameReview) -> _Result:
    return "The game is back, as a draft.", transaction.save(
        replace(review.game, deleted=False, status="draft")
    )


_ACTIONS: dict[str, Callable[[Edit, GameReview], _Result]] = {
    "save": _save,
    "groups": _save,
    "try": _check_ready,
    "mend": leave_out_spare_cards,
    "publish": _publish,
    "publish-with-pack": _publish_with_pack,
    "withdraw": _withdraw,
    "duplicate": _duplicate,
    "delete": _delete,
    "undelete": _undelete,
}
