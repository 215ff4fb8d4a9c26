"""The page on which each suit and rank, or family and member, is named once for the whole pack."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records.fields import MAX_NAME_LENGTH
from exhibit.catalogue.visibility import ShownObject
from exhibit.desk.naming import patterns
from exhibit.desk.naming.patterns import Naming, Pattern
from exhibit.desk.naming.usual_packs import LAYOUTS, list_usual_packs
from exhibit.desk.scans.board import Board
from exhibit.text import format_count
from exhibit.web import db
from exhibit.web.curate import auth, broken_game_warning
from exhibit.web.curate.cards import naming_helpers
from exhibit.web.curate.cards.part_edits import save_part
from exhibit.web.curate.forms import clean_text


def pattern(object_id: int) -> ResponseReturnValue:
    shown = naming_helpers.get_shown_or_404(object_id)
    if request.method != "POST":
        return _render(shown, *_suggest(shown), {})
    found, names = _parse_form(object_id)
    problems = _validate(found, names)
    if problems or broken_game_warning.is_going_back():
        return _render(shown, found, names, problems)
    named = {key: card for key, codes in found.codes.items() if (card := names.name_card(*codes))}
    parts = [part for part in naming_helpers.list_submitted_parts(object_id) if part.id in named]
    with naming_helpers.begin_naming(shown.item) as edit:
        for part in parts:
            save_part(edit, part, title=named[part.id][0])
        naming_helpers.save_card_traits(edit, shown.item, {key: traits for key, (_, traits) in named.items()})
    return naming_helpers.finish_naming(edit, shown.item, f"Named {format_count(len(named), 'card')}.")


@auth.mark_read_only
def preview_pattern(object_id: int) -> ResponseReturnValue:
    shown = naming_helpers.get_shown_or_404(object_id)
    found, names = _parse_form(object_id)
    return _render(shown, found, names, _validate(found, names))


def _suggest(shown: ShownObject) -> tuple[Pattern, Naming]:
    """Return the pattern and the names to start from, as the URL's `run`, `names` and `swap` choose."""
    if (length := request.args.get("run", 0, type=int)) > 1:
        found = patterns.split_into_runs(shown.cards, length)
    else:
        found = patterns.find_pattern(Board(db.get_catalogue(), shown.item.id)) or Pattern({})
    key = request.args.get("names")
    pack = next((each for each in list_usual_packs() if each.key == key), None)
    if key is None and found.codes and length < 2:
        pack = patterns.recognise_pack(found)
    if length < 2:
        found = patterns.orient(found, pack)
    found = found.swap() if "swap" in request.args else found
    has_suits = any(LAYOUTS["suits"].group_trait in card.part.traits for card in shown.cards)
    wants_suits = key == "own-suits" if key else has_suits
    layout = LAYOUTS[pack.layout if pack else "suits" if wants_suits else "families"]
    return found, patterns.suggest_naming(found, layout, pack)


def _parse_form(object_id: int) -> tuple[Pattern, Naming]:
    """The form carries each card's codes, so its names fit even if the cards have changed since."""
    form = request.form

    def parse_names(axis: str) -> dict[str, str]:
        return dict(zip(form.getlist(axis), map(clean_text, form.getlist(f"{axis}-name")), strict=False))

    codes = {
        part.id: (form.get(f"group-{part.id}", ""), form.get(f"member-{part.id}", ""))
        for part in naming_helpers.list_submitted_parts(object_id)
    }
    layout = LAYOUTS["suits" if form.get("layout") == LAYOUTS["suits"].group_trait else "families"]
    title_form = clean_text(form.get("title_form"))
    return Pattern(codes), Naming(layout, title_form, parse_names("group"), parse_names("member"))


def _validate(found: Pattern, names: Naming) -> dict[str, str]:
    problems: dict[str, str] = {}
    for axis, given in (("group", names.groups), ("member", names.members)):
        for place, (code, name) in enumerate(given.items()):
            naming_helpers.check_length(
                problems, f"{axis}-name-{place}", f"The name for “{code}”", name, MAX_NAME_LENGTH
            )
    naming_helpers.check_length(
        problems, "title_form", "The form of the titles", names.title_form, MAX_NAME_LENGTH
    )
    marks = [f"{{{trait}}}" for trait in (names.layout.member_trait, names.layout.group_trait)]
    rest = names.title_form.replace(marks[0], "").replace(marks[1], "")
    if rest == names.title_form or "{" in rest:
        problems["title_form"] = f"Make the titles from {marks[0]}, {marks[1]} and words of your own."
    if not any(names.name_card(*codes) for codes in found.codes.values()):
        problems.setdefault("group-name-0", "Give at least one name in each list.")
    return problems


def _render(
    shown: ShownObject, found: Pattern, names: Naming, problems: dict[str, str]
) -> ResponseReturnValue:
    cards = {card.part.id: card for card in shown.cards}
    found = Pattern({key: codes for key, codes in found.codes.items() if key in cards})
    count = len(cards)
    page = render_template(
        "curate/cards/pattern.html",
        item=shown.item,
        cards=cards,
        pattern=found,
        names=names,
        problems=problems,
        usual_packs=list_usual_packs(),
        choices={name: request.args.get(name) for name in ("run", "names", "swap")},
        usual_run=next((length for length in (13, 14, 4) if count % length == 0), 4),
    )
    return page, 422 if problems else 200
