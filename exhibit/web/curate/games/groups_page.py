"""The page for grouping a game's cards into pairs or families, and for leaving cards out."""

from collections.abc import Sequence

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import GameRecord, Part
from exhibit.catalogue.store import Edit
from exhibit.desk.games import builder
from exhibit.desk.games.groupings import MAX_SET_NAME_LENGTH
from exhibit.desk.games.regroup import Regrouping, regroup_cards
from exhibit.desk.games.review import GameReview, leave_out_spare_cards, update_odd_card_name
from exhibit.games.phrases import format_names, spell_number
from exhibit.web import db
from exhibit.web.curate import broken_game_warning, edits, forms
from exhibit.web.curate.cards.part_edits import find_renamed_columns, get_base_traits, save_traits
from exhibit.web.curate.games import create

_SELECTION_ACTIONS = ("group", "join", "ungroup", "leave-out", "bring-back")


def groups(game_id: int) -> ResponseReturnValue:
    review = GameReview(db.get_catalogue(), edits.get_record_or_404(GameRecord, game_id))
    if review.rule_set is None:  # the game's own page explains, and offers the known ones
        return redirect(url_for(".edit", game_id=game_id), 303)
    problems = []
    if (
        request.method == "POST"
        and not broken_game_warning.is_going_back()
        and not (problems := _validate_form(review))
    ):
        with edits.begin_edit() as edit:
            message = _apply_action(edit, GameReview(edit.catalogue, edit.catalogue.get(GameRecord, game_id)))
            update_odd_card_name(edit, game_id)
        flash(message)
        is_done = request.form.get("action") == "done"
        return redirect(url_for(".edit" if is_done else ".groups", game_id=game_id), 303)
    page = render_template(
        "curate/games/groups.html",
        review=review,
        problems=problems,
        typed_names=_parse_set_names(),
        ticked={card.id for card in _list_selected_cards(review)},
        **create.build_grouping_context(review.shown),
        set_size=_get_set_size(review),
        size_words={size: spell_number(size) for size in _list_set_sizes(review)},
    )
    return page, 422 if problems else 200


def _list_set_sizes(review: GameReview) -> Sequence[int]:
    sizes = review.rule_set and review.rule_set.pack.set_sizes
    return sizes.allowed if sizes else [review.set_size]


def _get_set_size(review: GameReview) -> int:
    """Return how many tapped cards make a set: the size that the curator chose, or else the usual one."""
    chosen = request.form.get("size", type=int)
    return chosen if chosen and chosen in _list_set_sizes(review) else review.set_size


def _parse_set_names() -> dict[str, str]:
    """Return each set's submitted name, keyed by the name that the page showed."""
    shown, submitted = (map(forms.clean_text, request.form.getlist(name)) for name in ("was", "name"))
    return dict(zip(shown, submitted, strict=False))


def _list_selected_cards(review: GameReview) -> list[Part]:
    """Return the selected cards, in the order in which they were tapped if the JavaScript recorded it."""
    ticked = request.form.getlist("card")
    by_id = {str(card.part.id): card.part for card in review.shown.cards if str(card.part.id) in ticked}
    in_order = dict.fromkeys([*request.form.get("order", "").split(), *ticked])
    return [by_id[card_id] for card_id in in_order if card_id in by_id]


def _validate_form(review: GameReview) -> list[tuple[str, str]]:
    """Return (control id, message) for each error in the submitted form."""
    problems, action = [], request.form.get("action")
    if action in _SELECTION_ACTIONS and not _list_selected_cards(review):
        problems.append(("cards", "Tap the cards first, then press the button."))
    if action == "join" and not request.form.get("join"):
        problems.append(("join", f"Choose the {review.set_word} to add them to."))
    new_names, taken = _parse_set_names(), set()
    for place, each in enumerate(review.groups):
        name = new_names.get(each.name, each.name)
        if not 1 <= len(name) <= MAX_SET_NAME_LENGTH:
            problems.append(
                (f"name-{place}", f"“{each.name}” needs a name of 1 to {MAX_SET_NAME_LENGTH} characters.")
            )
        elif name in taken:
            problems.append((f"name-{place}", f"Two {review.sets_word} cannot both be called “{name}”."))
        taken.add(name)
    return problems


def _apply_action(edit: Edit, review: GameReview) -> str:
    """Apply the submitted renames and action, and return the message to flash."""
    if "grouping" in request.form:
        grouping = create.get_submitted_grouping(edit.catalogue, review.pack.id)
        builder.apply_grouping(edit, edit.save(replace(review.game, left_out=())), grouping)
        return "The cards are grouped afresh, and none is left out."
    action, selected = request.form.get("action", "done"), _list_selected_cards(review)
    change = Regrouping(
        action,
        selected,
        new_names=_parse_set_names(),
        target=forms.clean_text(request.form.get("join")),
        base_revision=edits.get_base_revision() or edit.catalogue.latest_revision(),
        set_size=_get_set_size(review),
    )
    renamed_columns = find_renamed_columns(edit, review.pack.id)

    def save_name(card: Part, trait: str, base_name: str, name: str) -> None:
        base_traits = builder.merge_traits(get_base_traits(edit, card, renamed_columns), {trait: base_name})
        save_traits(edit, card, {trait: name}, base_traits)

    game = regroup_cards(edit, review, change, save_name)
    if action == "mend":
        return leave_out_spare_cards(edit, GameReview(edit.catalogue, game))[0]
    done = {"leave-out": "Left out", "bring-back": "Brought back", "ungroup": "Ungrouped"}
    if action in _SELECTION_ACTIONS:
        return f"{done.get(action, 'Grouped')} {format_names([card.title for card in selected])}."
    return "Saved."
