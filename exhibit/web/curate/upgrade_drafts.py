"""The page where curators try, publish or dismiss the drafts that an upgrade brought."""

from collections import Counter
from typing import NamedTuple

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue import seed_drafts
from exhibit.catalogue.records import Fact, GameRecord, MuseumObject, Page, Story
from exhibit.catalogue.seed_drafts import SeedDraft
from exhibit.catalogue.store import Catalogue
from exhibit.desk.games.review import GameReview
from exhibit.desk.stories.picture_checks import PictureChecker
from exhibit.desk.stories.review import StoryReview
from exhibit.games.phrases import format_names
from exhibit.text import format_count
from exhibit.web import db, labels
from exhibit.web.curate import edits

blueprint = Blueprint("upgrade_drafts", __name__)


class Row(NamedTuple):
    """A game, a story, a page, or all of one object's lines."""

    records: list[SeedDraft]
    title: str
    description: str
    edit_url: str
    trial_url: str = ""
    obstacles: tuple[str, ...] = ()  # why it cannot be published
    cautions: tuple[str, ...] = ()

    @property
    def keys(self) -> str:
        return " ".join(map(seed_drafts.get_key, self.records))


@blueprint.route("/new-drafts", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("curate/upgrade_drafts.html", rows=_list_rows(db.get_catalogue()))
    if request.form.get("action") not in ("publish", "dismiss"):
        abort(400, "That cannot be done with a draft.")
    if edits.is_from_before_a_restore():
        flash("A backup has been restored since that page was opened, so nothing was done.", "problem")
    else:
        _decide(set(request.form.get("draft_ids", "").split()), publish=request.form["action"] == "publish")
    return redirect(url_for(".page"), 303)


def describe_drafts(records: list[SeedDraft]) -> str:
    """Return text such as “4 games, 1 story and 30 lines”, or blank if there are none."""
    counts = Counter(record.noun for record in records)
    names = [format_count(count, noun) for noun, count in counts.items()]
    return format_names(names) if names else ""


def _decide(keys: set[str], *, publish: bool) -> None:
    with edits.begin_edit() as edit:
        chosen = [
            record
            for row in _list_rows(edit.catalogue)
            for record in row.records
            if seed_drafts.get_key(record) in keys and not (publish and row.obstacles)
        ]
        if publish:
            for record in chosen:
                edit.save(replace(record, status="public"))
        elif chosen:
            seed_drafts.dismiss(edit, chosen)
    if chosen:
        done = describe_drafts(chosen)
        flash(f"Published {done}." if publish else f"Dismissed {done}. Nothing was deleted or published.")
    if len(chosen) < len(keys):
        flash("Some drafts were left alone: they have been dealt with, or cannot be published.", "warning")


def _list_rows(catalogue: Catalogue) -> list[Row]:
    rows, checker = [], PictureChecker(catalogue)
    facts: dict[int, list[SeedDraft]] = {}
    for record in seed_drafts.list_waiting(catalogue):
        match record:
            case GameRecord():
                rows.append(_build_game_row(GameReview(catalogue, record)))
            case Story():
                rows.append(_build_story_row(StoryReview(checker, record)))
            case Page():
                url = url_for(
                    "curate.exhibitions.edit_page", record_id=record.exhibition_id, page_id=record.id
                )
                rows.append(Row([record], record.title, "A page of the exhibition.", url))
            case Fact():
                facts.setdefault(record.object_id, []).append(record)
    for object_id, lines in facts.items():
        title = f"Lines for {labels.format_title(catalogue.get(MuseumObject, object_id))}"
        description = "Each is shown in play, when a visitor makes its pair or family."
        rows.append(Row(lines, title, description, url_for("curate.facts.page", object_id=object_id)))
    return rows


def _build_game_row(review: GameReview) -> Row:
    game = review.game
    return Row(
        [game],
        game.title,
        game.tagline,
        url_for("curate.games.edit", game_id=game.id),
        "" if review.problems else url_for("curate.kiosk_preview.page", game=game.slug),
        (*review.problems, *(["Its pack is a draft."] if review.pack.status != "public" else [])),
    )


def _build_story_row(review: StoryReview) -> Row:
    story = review.story
    return Row(
        [story],
        story.title,
        story.summary,
        url_for("curate.stories.edit", record_id=story.id),
        url_for("curate.kiosk_preview.page", story=story.slug) if review.steps else "",
        tuple(review.problems),
        tuple(review.cautions),
    )
