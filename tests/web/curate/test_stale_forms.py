"""A restore hands out again the ids of the records that it took away."""

from contextlib import closing

import pytest

from exhibit.catalogue.records import Entry, Exhibition, MuseumObject, Part, Screen, Step, Story
from exhibit.catalogue.store import Catalogue
from exhibit.desk.backup.archives import back_up
from exhibit.desk.backup.restore import restore
from exhibit.desk.jobs import ignore_progress
from exhibit.gallery.tables.service import TableService
from tests.apps import build_app
from tests.curator_client import DeskUser
from tests.desk.backup.small_museum import SmallMuseum
from tests.support import change


class Desk:
    def __init__(self, root):
        self.museum, self._archive, self._tables = SmallMuseum(root), root / "backup.zip", None
        back_up(self.museum.data, self._archive, ignore_progress)
        self._start()

    def _start(self):
        self._tables = TableService(self.museum.data.tables)
        self.app = build_app(self.museum.data, self._tables)
        self.user = DeskUser(self.app)
        self.user.sign_in()

    def restore(self):
        self.close()
        restore(self.museum.data, self._archive, ignore_progress)
        self._start()

    def close(self):
        self._tables.close()

    def make(self, title):
        return self.user.press(self.user.open("/curate/objects/new"), "Save", title=title)

    def press(self, page, words, **typed):
        """On a page from before the restore."""
        return self.user.press(page, words, csrf_token=self.user.open("/curate").csrf_token, **typed)

    def find(self, kind, **equal_to):
        with closing(Catalogue(self.museum.data.catalogue)) as catalogue:
            return catalogue.find(kind, **equal_to)


@pytest.fixture
def desk(tmp_path):
    with closing(Desk(tmp_path)) as opened:
        yield opened


def test_an_old_form_changes_nothing_in_an_object_that_has_its_id(desk):
    record = desk.make("Lost")
    [lost] = desk.find(MuseumObject, title="Lost")
    grid = desk.user.open(f"{record.address}/cards")
    desk.restore()
    assert "Kept words" in desk.press(record, "Save", description="Kept words").text
    assert desk.make("Newer").address == record.address
    [newer] = desk.find(MuseumObject, title="Newer")
    assert newer.number != lost.number

    for page, words, typed in ((grid, "Add the rows", {"new_names": "Ace"}), (record, "Delete", {})):
        assert "does not hold what you were working on" in desk.press(page, words, **typed).text
    desk.user.press(desk.press(record, "Save", description="Kept words"), "Save it as a new object")
    assert (desk.find(MuseumObject, title="Newer"), desk.find(Part, title="Ace")) == ([newer], [])
    assert desk.find(MuseumObject, number=lost.number)[0].description == "Kept words"


def test_the_address_of_a_lost_correction_does_not_offer_to_undo_other_work(desk):
    def add_misread():
        with closing(Catalogue(desk.museum.data.catalogue)) as catalogue, catalogue.edit("Ann") as edit:
            edit.save(MuseumObject(number="Y.1", date="XIXe siècle"))

    add_misread()
    done = desk.user.press(desk.user.open("/curate/years"), "Correct the ticked years")
    assert "Undo that correction" in done.text
    desk.restore()
    add_misread()
    with closing(Catalogue(desk.museum.data.catalogue)) as catalogue:
        change(catalogue, MuseumObject, {"number": "Y.1"}, earliest_year=1850, latest_year=1851)
    assert "Undo that correction" not in desk.user.open(done.address).text


def test_an_old_grid_does_not_delete_a_row_that_has_one_of_its_ids(desk):
    address = "/curate/objects/1/cards"
    grid = desk.user.press(desk.user.open(address), "Add the rows", new_names="Lid", new_kind="box")
    [lost] = desk.find(Part, title="Lid")
    desk.restore()
    page = desk.press(grid, "Save", **{f"title-{lost.id}": "Hinged lid"})
    assert ("Not saved" in page.text, "Hinged lid" in page.text) == (True, True)
    desk.user.press(desk.user.open(address), "Add the rows", new_names="Lid", new_kind="box")
    [lid] = desk.find(Part, title="Lid")
    assert desk.press(grid, "Delete", ticked=str(lid.id)).status == 409
    assert desk.find(Part, title="Lid") == [lid]


def test_old_forms_leave_alone_an_exhibition_and_a_screen_that_have_their_ids(desk):
    def make(title):
        contents = desk.user.press(desk.user.open("/curate/exhibitions/new"), "Save", title=title)
        return contents, desk.user.press(desk.user.open("/curate/screens/new"), "Add", title=title)

    contents, screen = make("Lost")
    desk.restore()
    assert [page.address for page in make("Newer")] == [contents.address, screen.address]
    before = desk.find(Entry), desk.find(Exhibition), desk.find(Screen)
    assert desk.press(contents, "Add", add_object=desk.find(MuseumObject)[0].number).status == 409
    assert desk.press(screen, "Save", action="replace-key").status == 409
    assert (desk.find(Entry), desk.find(Exhibition), desk.find(Screen)) == before


def test_an_old_list_of_people_does_not_remove_someone_who_has_one_of_its_ids(desk):
    desk.user.press(desk.user.open("/curate/people"), "Add", name="Bea")
    page = desk.user.open("/curate/people")
    desk.restore()
    desk.user.press(desk.user.open("/curate/people"), "Add", name="Cy")
    assert "nothing was done" in desk.press(page, "Remove: Bea").text


def test_an_old_story_form_changes_no_story_that_has_its_id(desk):
    def write(title):
        page = desk.user.press(desk.user.open("/curate/stories/new"), "Add a step with no picture")
        key = page.button("Save")["owner"][1]["step"]
        return desk.user.press(page, "Save", title=title, **{f"step-{key}-title": title})

    editor = write("Lost")
    desk.restore()
    assert write("Newer").address == editor.address
    refusal = desk.press(editor, "Save", summary="Kept words")
    assert (refusal.status, "Kept words" in refusal.text) == (409, True)
    assert (desk.find(Story, title="Newer")[0].summary, desk.find(Step, title="Lost")) == ("", [])
