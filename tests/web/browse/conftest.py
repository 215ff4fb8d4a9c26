from datetime import datetime
from types import SimpleNamespace

import pytest

from exhibit.catalogue.records import (
    Attachment,
    Detail,
    Entry,
    Exhibition,
    GameRecord,
    Original,
    Page,
    Part,
    Region,
    Step,
    Story,
)
from exhibit.gallery import museum_time
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.scans.originals import get_original_path

PDF = b"%PDF-1.4 notes"


@pytest.fixture
def set_day(monkeypatch):
    return lambda day: monkeypatch.setattr(
        museum_time, "get_utc_now", lambda: datetime.fromisoformat(f"{day}T12:00Z")
    )


@pytest.fixture
def second(data, catalogue, set_day):
    """An exhibition that is open in July 2030, which it now is. Its title, story and page say "Quince"."""
    set_day("2030-07-15")
    finder = ObjectFinder(catalogue, "web")

    def detail(slug, region):
        [part] = catalogue.find(Part, slug=slug)
        chosen_on = finder.find_part(part.id).picture("front").fingerprint
        return Detail(object_id=part.object_id, part_id=part.id, region=region, chosen_on=chosen_on)

    father, son = detail("bun-father", Region(0.25, 0.5, 0.5, 0.25)), detail("bun-son", None)
    get_original_path(data, "a" * 64).write_bytes(PDF)
    with catalogue.edit("Ann") as edit:
        show = edit.save(
            Exhibition(
                title="Quince",
                status="public",
                first_day="2030-07-01",
                last_day="2030-07-31",
                introduction="A *fruit* <script>",
                theme="gallery",
            )
        )
        story = edit.save(
            Story(title="Quince tale", status="public", sources="[A book](https://example.org/)")
        )
        for number, step in enumerate(
            [
                {"title": "Look", "text": "An *apron* <b>", "details": (father,)},
                {"title": "Compare", "kind": "compare", "details": (father, son)},
                {
                    "title": "Find",
                    "kind": "find",
                    "details": (father,),
                    "hint": "Low down",
                    "answer": "A pocket",
                },
                {"title": "Words", "text": "No picture."},
            ]
        ):
            edit.save(Step(story_id=story.id, position=number, **step))
        owned = {"exhibition_id": show.id}
        edit.save(Entry(story_id=story.id, **owned))
        for slug in ("vieux-garcon", "old-maid-colour"):
            edit.save(Entry(game_id=catalogue.find(GameRecord, slug=slug)[0].id, **owned))
        page = edit.save(Page(title="Quince notes", status="public", text="- Come early", **owned))
        file = edit.save(
            Original(
                sha256="a" * 64, file_name="private name.pdf", media_type="application/pdf", size=len(PDF)
            )
        )
        edit.save(Attachment(title='Sheet "1"; é', page_id=page.id, original_id=file.id, **owned))
    return SimpleNamespace(exhibition=show, story=story, page=page, pdf=PDF)
