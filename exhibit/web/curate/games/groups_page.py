"""The page for grouping a game's cards into pairs or families, and for leaving cards out."""

from itertools import count

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.conflicts import get_values_at
from exhibit.catalogue.records import GameRecord, Part
from exhibit.catalogue.store import Edit
from exhibit.catalogue.visibility import get_set_name
from exhibit.desk.games import builder
from exhibit.desk.games.groupings import MAX_SET_NAME_LENGTH, find_common_name
from exhibit.desk.games.review import GameReview, leave_out_spare_cards, update_odd_card_name
from exhibit.games.registry import get_rule_set
from exhibit.games.text import format_names, spell_number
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
        pack_rules=review.rule_set.pack,
        size_word=spell_number(review.rule_set.pack.set_size),
    )
    return page, 422 if problems else 200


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
    action, ticked, renamed = (
        request.form.get("action", "done"),
        _list_selected_cards(review),
        _parse_set_names(),
    )
    before = {card.part.id: get_set_name(card.part, review.game) or "" for card in review.shown.cards}
    shown = _get_base_set_names(edit, review)
    retyped = {old: new for old, new in renamed.items() if new and new != old}
    names = {
        card_id: retyped.get(shown[card_id]) or retyped.get(name, name) for card_id, name in before.items()
    }
    if action == "done":  # group any ungrouped cards that are still selected
        ticked = [card for card in ticked if not names[card.id]] if len(ticked) > 1 else []
    if action in ("group", "done"):
        names |= _name_new_sets(ticked, names, review)
    elif action in ("join", "ungroup"):
        target = forms.clean_text(request.form.get("join")) if action == "join" else ""
        names |= {card.id: renamed.get(target, target) for card in ticked}

    game = review.game
    if changed := {card_id: name for card_id, name in names.items() if name != before[card_id]}:
        game = builder.ensure_own_trait(edit, game, copied=True)
        [trait], renames = game.match_traits, find_renamed_columns(edit, game.object_id)
        for card_id, name in changed.items():
            card = edit.catalogue.get(Part, card_id)
            if game.match_traits == review.game.match_traits:
                traits = builder.merge_traits(get_base_traits(edit, card, renames), {trait: shown[card_id]})
                save_traits(edit, card, {trait: name}, traits)
            else:  # a copy made just now, which nobody else can have changed
                edit.save(replace(card, traits=builder.merge_traits(card.traits, {trait: name})))

    ids, left_out = {card.id for card in ticked}, set(game.left_out)
    if action == "leave-out":
        left_out |= ids
    elif action in ("bring-back", "group", "join"):
        left_out -= ids
    if left_out != set(game.left_out):
        game = edit.save(replace(game, left_out=tuple(sorted(left_out))))
    if action == "mend":
        return leave_out_spare_cards(edit, GameReview(edit.catalogue, game))[0]
    done = {"leave-out": "Left out", "bring-back": "Brought back", "ungroup": "Ungrouped"}
    if action in _SELECTION_ACTIONS:
        return f"{done.get(action, 'Grouped')} {format_names([card.title for card in ticked])}."
    return "Saved."


def _get_base_set_names(edit: Edit, review: GameReview) -> dict[int, str]:
    """Return each card's set name as it was when the page was rendered, keyed by card id.

    The game may since have switched to matching by another trait column.
    """
    catalogue = edit.catalogue
    base_revision = edits.get_base_revision() or catalogue.latest_revision()
    game = replace(
        review.game, match_traits=tuple(get_values_at(catalogue, review.game, base_revision)["match_traits"])
    )
    parts = (card.part for card in review.shown.cards)
    return {
        part.id: get_set_name(
            replace(part, traits=get_values_at(catalogue, part, base_revision)["traits"]), game
        )
        or ""
        for part in parts
    }


def _name_new_sets(ticked: list[Part], names: dict[int, str], review: GameReview) -> dict[int, str]:
    """Split the selected cards into sets in order, and return each card's new set name, keyed by id.

    A set is named for what its titles share, and numbered if that name is empty or taken.
    """
    moving = {card.id for card in ticked}
    taken = {"", *(name for card_id, name in names.items() if card_id not in moving)}
    size = get_rule_set(review.game.rule_set).pack.set_size
    made: dict[int, str] = {}
    for start in range(0, len(ticked), size):
        run = ticked[start : start + size]
        name = find_common_name([card.title for card in run])
        stem = name[: MAX_SET_NAME_LENGTH - 10]
        numbers = count(2 if stem else 1)
        while name in taken:
            name = f"{stem} {next(numbers)}".strip()
        taken.add(name)
        made |= {card.id: name for card in run}
    return made
