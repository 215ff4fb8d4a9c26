"""Saves the story editor's form: the story, its steps and their order, and its places in exhibitions."""

from typing import Any

from msgspec.structs import replace

from exhibit.catalogue import conflicts, three_way
from exhibit.catalogue.conflicts import Conflict
from exhibit.catalogue.records import Entry, Exhibition, MuseumObject, Part, Record, Step, Story
from exhibit.catalogue.store import Catalogue, Edit, Revision
from exhibit.desk.exhibitions.entries import MAX_ENTRIES, add_entry
from exhibit.errors import ExhibitError
from exhibit.gallery.stories import MAX_COVER_PICTURES
from exhibit.web.curate import conflict_form, edits, idempotency
from exhibit.web.curate.stories import detail_text
from exhibit.web.curate.stories.form import StepForm, StoryForm


def save_story(edit: Edit, story: Story, form: StoryForm) -> tuple[Story, dict[str, Step]]:
    """Return the saved story, and its steps by their keys in the form."""
    catalogue = edit.catalogue
    stored = {str(step.id): step for step in catalogue.find(Step, with_deleted=True, story_id=story.id)}
    if not story.id or any(step.key not in stored for step in form.kept_steps):
        what = "its new steps" if story.id else "the story"
        idempotency.confirm_if_saved_before(
            f"This form has been saved already. Saving again adds {what} twice."
        )
    story = edits.save_changes(
        edit,
        story,
        **{name: form[name].data for name in ("title", "summary", "sources")},
        cover=_list_existing(catalogue, Part, form.cover_ids.data)[:MAX_COVER_PICTURES],
        object_ids=_list_existing(catalogue, MuseumObject, form.object_ids.data),
    )
    # A step that a restore has removed is saved as a new one.
    added = {step.key: step for step in form.kept_steps if step.key not in stored}
    order = _merge_order(catalogue, story, form, stored)
    for step in form.steps:
        if step.key in stored:
            stored[step.key] = _save_stored_step(edit, stored[step.key], step)
    order = [key for key in order if key in added or (key in stored and not stored[key].deleted)]
    for key, position in zip(order, _list_positions(order, stored), strict=True):
        if key in added:
            stored[key] = edit.save(
                Step(story_id=story.id, position=position, **added[key].to_record_values())
            )
        else:
            stored[key] = edit.save(replace(stored[key], position=position))
    _save_entries(edit, story, form)
    return story, stored


def _list_existing(catalogue: Catalogue, kind: type[Record], text: str) -> list[int]:
    return [each for each in detail_text.parse_ids(text) if catalogue.find(kind, with_deleted=True, id=each)]


def _save_stored_step(edit: Edit, step: Step, form: StepForm) -> Step:
    """Save or remove a step. If one curator removed it and the other changed it, ask which should hold."""
    catalogue, base = edit.catalogue, edits.get_base_revision()
    later = [each for each in catalogue.history(step, after=base) if each.after.keys() - {"position"}]
    if form.removed.data:
        if later and not step.deleted:
            theirs = f"Keep it, as they changed it:\n{step.title}\n{step.text}"
            if not _should_keep_mine(step, "this_step", "Remove it", theirs, later[-1]):
                return step
        return edit.save(replace(step, deleted=True))
    values = form.to_record_values()
    if step.deleted and later:
        if not conflicts.merge(catalogue, step, base, values)[0]:
            return step
        mine = f"Keep it, as you changed it:\n{values['title']}\n{values['text']}"
        if not _should_keep_mine(step, "this_step", mine, "Remove it", later[-1]):
            return step
        edit.save(replace(step, deleted=False))
    return edits.save_changes(edit, step, **values)


def _merge_order(catalogue: Catalogue, story: Story, form: StoryForm, stored: dict[str, Step]) -> list[str]:
    """Return the steps' keys in order. If two curators moved steps differently, ask whose order to keep."""
    base = edits.get_base_revision()
    mine = [step.key for step in form.steps]
    theirs = [key for key, step in stored.items() if key in mine or not step.deleted]
    was = sorted(
        (key for key in theirs if key in mine),
        key=lambda key: (conflicts.get_values_at(catalogue, stored[key], base)["position"], int(key)),
    )
    merged = three_way.merge_lists(was, mine, theirs)
    if merged.is_settled:
        return list(merged.mine)
    titles = {key: step.title for key, step in stored.items() if not step.deleted}
    titles |= {step.key: step.title.data for step in form.kept_steps}
    orders = [[*one, *(key for key in other if key not in one)] for one, other in (merged, merged[::-1])]
    my_text, their_text = ("\n".join(titles[key] for key in order if key in titles) for order in orders)
    moves = (each for step in stored.values() for each in catalogue.history(step) if "position" in each.after)
    last_move = max(moves, key=lambda each: each.id)
    return orders[0 if _should_keep_mine(story, "order_of_the_steps", my_text, their_text, last_move) else 1]


def _should_keep_mine(record: Record, subject: str, mine: Any, theirs: Any, revision: Revision) -> bool:
    clash = Conflict(record, subject, mine, theirs, revision.author, revision.time, revision.id)
    return conflict_form.should_keep_mine(clash)


def _list_positions(order: list[str], stored: dict[str, Step]) -> list[int]:
    """Reuse the steps' positions, so that the history lists only the steps that moved."""
    positions = sorted({stored[key].position for key in order if key in stored})
    first_free = max((step.position for step in stored.values()), default=-1) + 1
    return [*positions, *range(first_free, first_free + len(order) - len(positions))]


def _save_entries(edit: Edit, story: Story, form: StoryForm) -> None:
    """Apply only the ticks that the curator changed, so that a colleague's changes to the lists stay."""
    for exhibition_id in sorted(set(form.ticked_ids) ^ set(form.listed_ids)):
        exhibition = edits.get_record_or_404(Exhibition, exhibition_id)
        if exhibition_id not in form.ticked_ids:
            for entry in edit.catalogue.find(Entry, exhibition_id=exhibition.id, story_id=story.id):
                edit.save(replace(entry, deleted=True))
        elif add_entry(edit, exhibition, story) and _count_entries(edit, exhibition) > MAX_ENTRIES:
            raise ExhibitError(f"“{exhibition.title}” already lists {MAX_ENTRIES} things, which is the most.")


def _count_entries(edit: Edit, exhibition: Exhibition) -> int:
    return len(edit.catalogue.find(Entry, exhibition_id=exhibition.id))
