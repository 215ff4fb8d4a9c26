"""The kiosk's own preview of one step, with the form's unsaved values."""

from flask import abort, request
from msgspec.structs import replace

from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.stories import build_shown_story
from exhibit.web import db
from exhibit.web.curate import auth
from exhibit.web.curate.stories.editor import get_story
from exhibit.web.curate.stories.form import StoryForm
from exhibit.web.play.serializers.stories import serialize_story
from exhibit.web.play.shell import render_shell


@auth.mark_read_only
def page() -> str:
    form = StoryForm(request.form)
    keys = [step.key for step in form.kept_steps]
    if request.args.get("step") not in keys:
        abort(404, "There is no such step to preview.")
    story = replace(get_story(request.args.get("story", type=int)), title=form.title.data or "A new story")
    finder = ObjectFinder(db.get_catalogue(), "kiosk", with_drafts=True)
    shown = build_shown_story(finder, story, [step.to_unsaved_step() for step in form.kept_steps])
    preview = {"story": serialize_story(shown), "step": keys.index(request.args["step"])}
    return render_shell("kiosk", preview=preview)
