"""The kiosk's own preview of one step, with the form's unsaved values."""

from flask import abort, request
from msgspec.structs import replace

from exhibit.catalogue.records import Exhibition
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.stories import build_shown_story
from exhibit.web import db
from exhibit.web.curate import auth
from exhibit.web.curate.stories.editor import get_story
from exhibit.web.curate.stories.form import StoryForm
from exhibit.web.current_exhibition import set_current_exhibition
from exhibit.web.play.serializers.stories import serialize_story
from exhibit.web.play.shell import render_shell


@auth.mark_read_only
def page() -> str:
    """Render the kiosk at `step`, in the look of the first ticked exhibition.

    Its script reports the pages that each step in `measure` fills.
    """
    catalogue, form = db.get_catalogue(), StoryForm(request.form)
    indexes = {step.key: index for index, step in enumerate(form.kept_steps)}
    wanted = [request.args.get("step", ""), *request.args.getlist("measure")]
    if not all(key in indexes for key in wanted):
        abort(404, "There is no such step to preview.")
    if ticked := [each for each in catalogue.find(Exhibition) if each.id in form.ticked_ids]:
        set_current_exhibition(ticked[0])
    story = replace(get_story(request.args.get("story", type=int)), title=form.title.data or "A new story")
    finder = ObjectFinder(catalogue, "kiosk", with_drafts=True)
    shown = build_shown_story(finder, story, [step.to_unsaved_step() for step in form.kept_steps])
    step, *measured = (indexes[key] for key in wanted)
    return render_shell(
        "kiosk",
        preview={"story": serialize_story(shown), "step": step, "measured": measured},
        previewShape="tall" if request.args.get("shape") == "tall" else "wide",
    )
