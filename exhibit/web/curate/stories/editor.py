"""The edit page for one story. Each button in its bar saves the form, and then performs its own action."""

from flask import abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import Exhibition, Story
from exhibit.catalogue.store import Edit
from exhibit.desk.stories.picture_checks import PictureChecker
from exhibit.desk.stories.review import StoryReview
from exhibit.gallery.exhibitions import find_default_exhibition
from exhibit.web import db
from exhibit.web.curate import auth, edits, pending_form
from exhibit.web.curate.stories import buttons, detail_text, previews, saving
from exhibit.web.curate.stories.editor_page import render_editor
from exhibit.web.curate.stories.form import FormData, StoryForm, build_form_data

# What each action changes, and its message. Deleting also withdraws, so that undeleting publishes nothing.
_ACTIONS: dict[str, tuple[dict[str, object], str]] = {
    "save": ({}, "Saved."),
    "try": ({}, "Saved."),
    "publish": ({"status": "public"}, "Published."),
    "withdraw": ({"status": "draft"}, "Withdrawn. The story is a draft again."),
    "delete": ({"deleted": True, "status": "draft"}, "Deleted. You can undelete it at any time."),
    "undelete": ({"deleted": False, "status": "draft"}, "The story is back, as a draft."),
}


def edit(record_id: int | None = None) -> ResponseReturnValue:
    story, checker = _get_story(record_id), PictureChecker(db.get_catalogue())
    if request.method != "POST":
        return render_editor(checker, story, StoryForm(_read_stored(checker, story)))
    form, action = StoryForm(request.form), request.form.get("action", "save")
    if action not in _ACTIONS:
        abort(400, "That cannot be done with a story.")
    if not form.validate():
        return render_editor(checker, story, form), 422
    with edits.begin_edit() as transaction:
        story, steps = saving.save_story(transaction, story, form)
        obstacle = _perform(transaction, story, action)
    if obstacle:
        flash(f"Your changes are saved. {obstacle}", "problem")
    else:
        flash(_ACTIONS[action][1])
    open_step = steps.get(request.form.get("open-step", ""))
    # A trial is reached by way of the editor, whose script must learn that the typing was saved.
    anchor = "try" if action == "try" and not obstacle else None
    return redirect(
        url_for(".edit", record_id=story.id, step=open_step and open_step.id, _anchor=anchor), 303
    )


@auth.mark_read_only
def redraw() -> ResponseReturnValue:
    """Render the editor with what was typed and the pressed button's changes. Nothing is saved."""
    story, checker = _get_story(request.args.get("story", type=int)), PictureChecker(db.get_catalogue())
    changes, data = buttons.list_changes(checker, StoryForm(request.form)), FormData(request.form)
    for name, value in changes.items():
        data.setlist(name, [*data.getlist(name), value] if name == "step" else [value])
    form = StoryForm(data)
    if pending_form.is_from_script():
        page = render_editor(checker, story, form, with_picker="picker" in request.args)
        return {"changes": changes, "page": page, "preview": previews.serialize_preview(story, form)}
    return render_editor(checker, story, form)


def _get_story(record_id: int | None) -> Story:
    """Return the stored story, or a blank one if there is no id."""
    return Story(title="") if record_id is None else edits.get_record_or_404(Story, record_id)


def _read_stored(checker: PictureChecker, story: Story) -> FormData:
    review = StoryReview(checker, story)
    listed = [each.id for each in review.exhibitions]
    data = build_form_data(story, review.steps, listed, listed if story.id else _list_first_ticks())
    keys = data.getlist("step")
    data["open-step"] = next(
        (key for key in keys if key == request.args.get("step")), keys[0] if keys else ""
    )
    return data


def _list_first_ticks() -> list[int]:
    """Tick the exhibition that the curator came from, or else the default one."""
    catalogue, wanted = db.get_catalogue(), detail_text.parse_ids(request.args.get("exhibition", ""))
    default = find_default_exhibition(catalogue)
    return [each.id for each in catalogue.find(Exhibition) if each.id in wanted] or (
        [default.id] if default else []
    )


def _perform(transaction: Edit, story: Story, action: str) -> str:
    """Perform the action on the saved story, or else return why it cannot be."""
    review = StoryReview(PictureChecker(transaction.catalogue), story)
    if action in ("publish", "try") and story.deleted:
        return "The story has been deleted. Undelete it first."
    if action == "publish" and review.problems:
        return "The story cannot be published yet, for the reasons below."
    if action == "try" and not review.steps:
        return "Add a step before you try the story."
    if action != "undelete" or story.deleted:
        transaction.save(replace(story, **_ACTIONS[action][0]))
    return ""
