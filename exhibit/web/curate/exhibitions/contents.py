"""The page for an exhibition's list of games, stories and objects."""

from typing import Any

import wtforms
from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import search
from exhibit.catalogue.records import Entry, Exhibition, GameRecord, MuseumObject, Story
from exhibit.catalogue.store import Edit
from exhibit.desk.exhibitions import entries, venues
from exhibit.desk.exhibitions.entries import MAX_ENTRIES, MAX_HOME_TILES, EntryReview, Target
from exhibit.web import db
from exhibit.web.curate import edits, forms, ordering
from exhibit.web.curate.exhibitions.status import format_target

_MAX_MATCHES = 10


class ContentsForm(forms.Form):
    add_game = wtforms.SelectField("A game", validate_choice=False)
    add_story = wtforms.SelectField("A story", validate_choice=False)
    add_object = forms.build_text_field(
        "An object", max_length=search.MAX_QUERY_LENGTH, placeholder="Its number or title"
    )


def contents(record_id: int) -> ResponseReturnValue:
    catalogue = db.get_catalogue()
    exhibition = edits.get_record_or_404(Exhibition, record_id)
    reviews = entries.review_entries(catalogue, ordering.list_rows(Entry, exhibition_id=exhibition.id))
    form = _build_form(reviews)
    if form.validate_on_submit():
        additions = _list_additions(form)
        if _check_limits(form, reviews, additions):
            with edits.begin_edit() as transaction:
                messages = _save(transaction, exhibition, form, reviews, additions)
            flash(" ".join(messages) or "Saved.")
            words = form.add_object.data
            is_search = words and "object" not in request.form and not _find_by_number(words)
            query = {"find": words, "_anchor": "matches"} if is_search else {}
            return redirect(url_for(".contents", record_id=exhibition.id, **query), 303)
    words = request.args.get("find", "")[: search.MAX_QUERY_LENGTH]
    return render_template(
        "curate/exhibitions/contents.html",
        item=exhibition,
        form=form,
        reviews=reviews,
        tiles=entries.count_home_tiles(each for each in reviews if each.entry.featured),
        max_tiles=MAX_HOME_TILES,
        unlisted=entries.list_unlisted_games(catalogue) if venues.is_default(catalogue, exhibition) else [],
        words=words,
        matches=_search_objects(words) if words else None,
    ), form.status


def _build_form(reviews: list[EntryReview]) -> ContentsForm:
    """Build the form, with two more fields for each entry."""
    fields: dict[str, Any] = {}
    for place, each in enumerate(reviews, 1):
        name = format_target(each.target)
        fields[f"order-{each.entry.id}"] = ordering.build_order_field(name, place)
        fields[f"home-{each.entry.id}"] = forms.build_checkbox(f"On the home screen: {name}")
    with_rows: type[ContentsForm] = type("ContentsFormWithRows", (ContentsForm,), fields)
    form = with_rows.from_request(**{f"home-{each.entry.id}": each.entry.featured for each in reviews})
    listed = [each.target for each in reviews]
    form.add_game.choices = _build_choices(db.get_catalogue().find(GameRecord), listed)
    form.add_story.choices = _build_choices(db.get_catalogue().find(Story), listed)
    return form


def _build_choices(found: list[GameRecord] | list[Story], listed: list[Target]) -> list[wtforms.SelectChoice]:
    choices = [
        wtforms.SelectChoice(
            str(each.id), format_target(each) + (" (draft)" if each.status == "draft" else "")
        )
        for each in found
        if each not in listed
    ]
    return [wtforms.SelectChoice("", "Choose…" if choices else "There are no others"), *choices]


def _find_by_number(number: str) -> list[MuseumObject]:
    return db.get_catalogue().find(MuseumObject, number=number)


def _search_objects(words: str) -> search.Results:
    criteria = search.Search(words, states=("draft", "public"), page_size=_MAX_MATCHES)
    return search.find_desk_objects(db.get_catalogue().db, criteria)


def _list_additions(form: ContentsForm) -> list[Target]:
    def list_ids(name: str) -> list[int]:
        return request.form.getlist(name, type=int)

    return [
        *(edits.get_record_or_404(GameRecord, each) for each in list_ids("add_game")),
        *(edits.get_record_or_404(Story, each) for each in list_ids("add_story")),
        *(edits.get_record_or_404(MuseumObject, each) for each in list_ids("object")),
        *(_find_by_number(form.add_object.data) if form.add_object.data else []),
    ]


def _check_limits(form: ContentsForm, reviews: list[EntryReview], additions: list[Target]) -> bool:
    """Add an error for too many tiles or entries. Return whether the form is still valid."""
    kept = [each for each in reviews if each.entry.id != request.form.get("remove", type=int)]
    ticked = [each for each in kept if form[f"home-{each.entry.id}"].data]
    newly_ticked = [each for each in ticked if not each.entry.featured]
    if newly_ticked and (tiles := entries.count_home_tiles(ticked)) > MAX_HOME_TILES:
        form.add_error(
            form[f"home-{newly_ticked[-1].entry.id}"],
            f"There is room for {MAX_HOME_TILES} tiles, and this would make {tiles}. Untick another.",
        )
    if additions and len(kept) + len(additions) > MAX_ENTRIES:
        form.add_error(form.add_object, f"An exhibition can list {MAX_ENTRIES} things. Remove one first.")
    return not form.errors


def _save(
    transaction: Edit,
    exhibition: Exhibition,
    form: ContentsForm,
    reviews: list[EntryReview],
    additions: list[Target],
) -> list[str]:
    """Save the form, and return a sentence for each thing that was added or removed."""
    messages = []
    for each in reviews:
        values = {"featured": form[f"home-{each.entry.id}"].data}
        if each.entry.id == request.form.get("remove", type=int):
            values["deleted"] = True
            messages.append(
                f"“{format_target(each.target)}” is off the list. The {each.target.noun} is kept."
            )
        edits.save_changes(transaction, each.entry, **values)
    current = transaction.catalogue.find(Entry, exhibition_id=exhibition.id)
    ordering.save_order(transaction, exhibition, form, [each.entry for each in reviews], current)
    for target in additions:
        where = "at the end of" if entries.add_entry(transaction, exhibition, target) else "already on"
        messages.append(f"“{format_target(target)}” is {where} the list.")
    return messages
