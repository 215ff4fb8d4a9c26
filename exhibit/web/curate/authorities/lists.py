"""The list of one vocabulary's makers or terms, and of its likely duplicates."""

from math import ceil
from typing import Any, TypeVar

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import search
from exhibit.catalogue.authorities import duplicates, lookup, merges, queries
from exhibit.catalogue.authorities.identifiers import SCHEMES
from exhibit.catalogue.folding import fold
from exhibit.catalogue.records.fields import Vocabulary
from exhibit.web import db
from exhibit.web.curate import edits
from exhibit.web.curate.authorities import chosen
from exhibit.web.curate.template_context import get_page_number

Row = TypeVar("Row")

HEADINGS: dict[Vocabulary, str] = {
    "maker": "Makers",
    "object_name": "Object names",
    "material": "Materials",
    "technique": "Techniques",
    "place": "Places",
    "subject": "Subjects",
}
_NAMES_PER_PAGE = 50
_GROUPS_PER_PAGE = 20


def page(vocabulary: Vocabulary) -> str:
    query, is_by_use = request.args.get("q", "").strip(), request.args.get("sort") == "objects"
    if len(query) > search.MAX_QUERY_LENGTH:
        abort(400, f"A search can have {search.MAX_QUERY_LENGTH} characters at most.")
    everything = queries.list_records(db.get_catalogue(), vocabulary)
    found = sorted(
        queries.filter_by_words(everything, query),
        key=lambda each: (-each.objects if is_by_use else 0, fold(each.name)),
    )
    return _render_page(
        "list",
        vocabulary,
        found,
        _NAMES_PER_PAGE,
        query=query,
        is_by_use=is_by_use,
        longest_query=search.MAX_QUERY_LENGTH,
        group_count=len(duplicates.find_groups(vocabulary, everything)),
    )


def duplicates_page(vocabulary: Vocabulary) -> ResponseReturnValue:
    if request.method != "POST":
        groups = duplicates.find_groups(vocabulary, queries.list_records(db.get_catalogue(), vocabulary))
        return _render_page("duplicates", vocabulary, groups, _GROUPS_PER_PAGE)
    records = chosen.list_ticked(vocabulary)
    if len(records) < 2:
        flash("Tick at least two.", "problem")
    elif "merge" in request.form:
        return redirect(url_for(".merge", vocabulary=vocabulary, id=[each.id for each in records]), 303)
    else:
        with edits.begin_edit() as edit:
            merges.mark_distinct(edit, [edit.catalogue.get(type(each), each.id) for each in records])
        flash("They will not be offered as duplicates again. You can undo that in each one’s history.")
    return redirect(url_for(".duplicates", vocabulary=vocabulary, page=request.args.get("page")), 303)


def _render_page(name: str, vocabulary: Vocabulary, rows: list[Row], size: int, **context: Any) -> str:
    last = max(1, ceil(len(rows) / size))
    number = min(get_page_number(), last)
    return render_template(
        f"curate/authorities/{name}.html",
        vocabulary=vocabulary,
        headings=HEADINGS,
        kind=lookup.get_kind(vocabulary),
        schemes=SCHEMES,
        rows=rows[(number - 1) * size : number * size],
        total=len(rows),
        page=number,
        last=last,
        **context,
    )
