"""The page on which a curator checks and names the pairs that were found by their pictures."""

from collections import Counter
from itertools import count, filterfalse

from flask import render_template, request
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.records.fields import MAX_NAME_LENGTH
from exhibit.desk.naming.picture_pairs import compare_pictures, count_uncompared, list_groups
from exhibit.desk.naming.unnamed import is_unnamed
from exhibit.text import format_count, upper_first
from exhibit.web.curate import broken_game_warning
from exhibit.web.curate.cards import naming_helpers
from exhibit.web.curate.cards.part_edits import save_part
from exhibit.web.curate.forms import clean_text

_TRAIT = "picture"


def start_pairing(object_id: int) -> ResponseReturnValue:
    return naming_helpers.start_or_join_job(compare_pictures, object_id, "Finding the pairs in", ".pairs")


def pairs(object_id: int) -> ResponseReturnValue:
    shown, problems = naming_helpers.get_shown_or_404(object_id), {}
    job = naming_helpers.find_job(compare_pictures, object_id)
    if request.method == "POST":
        groups = _parse_groups(object_id)
        problems = _validate(groups)
        if not problems and not broken_game_warning.is_going_back():
            return _save(shown.item, groups)
    elif job and not job.is_finished:
        return naming_helpers.redirect_to_job(job)
    result = job.result if job and job.state == "done" else None
    page = render_template(
        "curate/cards/pairs.html",
        item=shown.item,
        groups=list_groups(shown, result) if result else None,
        uncompared_count=count_uncompared(shown, result) if result else 0,
        unnamed_ids={card.part.id for card in shown.cards if is_unnamed(card.part)},
        problems=problems,
    )
    return page, 422 if problems else 200


def _parse_groups(object_id: int) -> dict[str, list[Part]]:
    """Return the cards of each group that is ticked or has one card, by the group's key in the form."""
    groups: dict[str, list[Part]] = {}
    for part in naming_helpers.list_submitted_parts(object_id):
        groups.setdefault(request.form.get(f"group-{part.id}", ""), []).append(part)
    ticked = request.form.getlist("alike")
    return {key: cards for key, cards in groups.items() if key in ticked or len(cards) == 1}


def _get_name(key: str) -> str:
    return clean_text(request.form.get(f"name-{key}"))


def _validate(groups: dict[str, list[Part]]) -> dict[str, str]:
    problems: dict[str, str] = {}
    for key, cards in groups.items():
        label = f"The name for “{cards[0].title[:80]}”"
        naming_helpers.check_length(problems, f"name-{key}", label, _get_name(key), MAX_NAME_LENGTH)
    return problems


def _save(item: MuseumObject, groups: dict[str, list[Part]]) -> ResponseReturnValue:
    """Give each group's cards its name as their title and trait. Groups with one name become one."""
    names = {key: _get_name(key) for key in groups}
    sizes = Counter(names[key] for key, cards in groups.items() for _ in cards)
    numbered = filterfalse(sizes.get, (f"{upper_first(_TRAIT)} {number}" for number in count(1)))
    traits = {part.id: {_TRAIT: ""} for part in naming_helpers.list_submitted_parts(item.id)}
    with naming_helpers.begin_naming(item) as edit:
        for key, cards in groups.items():
            name = names[key]
            if len(cards) > 1 or (name and sizes[name] > 1):
                value = name or next(numbered)
                traits |= {card.id: {_TRAIT: value} for card in cards}
            for card in cards if name else ():
                save_part(edit, card, title=name)
        naming_helpers.save_card_traits(edit, item, traits)
    made = {each[_TRAIT] for each in traits.values()} - {""}
    return naming_helpers.finish_naming(edit, item, f"Saved {format_count(len(made), 'pair')}.")
