"""The dashboard's to-do lists for stories and exhibitions."""

from typing import NamedTuple

from flask import url_for

from exhibit.catalogue import todo
from exhibit.catalogue.records import get_root
from exhibit.catalogue.store import Catalogue
from exhibit.desk.stories.picture_checks import Fault, list_faulty_steps
from exhibit.text import format_count
from exhibit.web.curate.template_context import build_translations_url

_FAULTS: dict[Fault, str] = {
    "lost": "its picture has been removed",
    "withheld": "its picture is withheld",
    "changed": "its picture was replaced or recropped",
}


class Task(NamedTuple):
    title: str
    url: str
    note: str


class TaskList(NamedTuple):
    heading: str
    total: int
    tasks: list[Task]


def list_task_lists(catalogue: Catalogue) -> list[TaskList]:
    steps = [
        Task(
            step.title,
            url_for("curate.stories.edit", record_id=story.id, step=step.id, _anchor=f"step-{step.id}"),
            f"Step {number} of “{story.title}”: {_FAULTS[fault]}.",
        )
        for story, number, step, fault in list_faulty_steps(catalogue)
    ]
    outdated = todo.count_outdated_translations(catalogue)
    translations = [
        Task(
            record.title,
            build_translations_url(get_root(record)),
            f"{record.noun.capitalize()}: {format_count(count, 'translation')}",
        )
        for record, count in outdated
    ]
    return [
        TaskList("Story steps whose picture has changed", len(steps), steps),
        TaskList(
            "Story and exhibition translations whose English has changed",
            sum(count for _, count in outdated),
            translations,
        ),
    ]
