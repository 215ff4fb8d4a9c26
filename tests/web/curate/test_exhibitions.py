import io
from datetime import UTC, datetime, timedelta
from hashlib import sha256

import pytest

from exhibit.catalogue.records import (
    Attachment,
    Entry,
    Exhibition,
    GameRecord,
    MuseumObject,
    Original,
    Page,
    Part,
    Scan,
    Story,
)
from exhibit.data_folder import DataFolder
from exhibit.desk.backup import verify
from exhibit.desk.backup.archives import back_up
from exhibit.desk.backup.restore import restore
from exhibit.desk.exhibitions import attachments, entries
from exhibit.desk.jobs import ignore_progress
from exhibit.desk.seed import loader
from exhibit.gallery import exhibitions, museum_time
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.scans.originals import get_original_path
from tests.support import change

FIRST = "/curate/exhibitions/1"
PDF = b"%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n"


def make_exhibition(curator, title="Cards <b> of fate", **typed):
    return curator.press(curator.open("/curate/exhibitions/new"), "Save", title=title, **typed)


def list_ids(catalogue, exhibition_id=1):
    return [entry.id for entry in catalogue.find(Entry, exhibition_id=exhibition_id)]


def list_offered_games(catalogue):
    shown = exhibitions.build_shown_exhibition(ObjectFinder(catalogue, "web"), catalogue.get(Exhibition, 1))
    return [each.deck.game.id for each in shown.games]


def pdf_file(content=PDF, name="Teachers_notes.pdf"):
    return io.BytesIO(content), name


def test_an_exhibition_is_made_once_and_published_for_its_dates(colleague, catalogue, monkeypatch):
    monkeypatch.setattr(museum_time, "get_utc_now", lambda: datetime(2030, 4, 1, 12, tzinfo=UTC))
    form = colleague.open("/curate/exhibitions/new")
    for days, problem in (
        (("2030-05-02", "2030-05-01"), "before the first day"),
        (("2030-02-30", ""), "Give a"),
    ):
        page = colleague.press(form, "Save", title="Fate", first_day=days[0], last_day=days[1])
        assert (page.status, problem in page.text, 'value="Fate"' in page.html) == (422, True, True)
    assert "A published game or object is public now" in colleague.press(form, "Save", title="Fate").text
    colleague.repeat()
    assert "already made an exhibition" in colleague.press(form, "Save", title="Fate!").text
    [made] = catalogue.find(Exhibition, status="draft")
    page = colleague.press(
        colleague.open(f"/curate/exhibitions/{made.id}"), "Publish", first_day="2030-05-01"
    )
    assert "opens by itself, on 1 May 2030" in page.text
    assert "Fate Opens on 1 May 2030" in colleague.open("/curate/exhibitions").text
    page = colleague.press(colleague.press(page, "Delete"), "Undelete")
    assert exhibitions.get_state(catalogue, catalogue.get(Exhibition, made.id)) == "draft"


def test_saving_an_untouched_form_changes_nothing(curator, catalogue):
    before = catalogue.latest_revision()
    for tab in ("", "/contents", "/pages", "/pages/1"):
        assert curator.press(curator.open(FIRST + tab), "Save").status == 200
    assert catalogue.latest_revision() == before


def test_two_curators_words_are_merged_and_can_be_undone(curator, colleague, catalogue):
    mine, card = curator.open(FIRST), catalogue.find(Part, kind="card")[5]
    colleague.press(colleague.open(FIRST), "Save", title="Theirs")
    assert curator.press(mine, "Save", title="Mine").status == 409
    curator.press(mine, "Save", subtitle="Mine", cover_1=str(card.id), cover_2="", cover_3=str(card.id))
    saved = catalogue.get(Exhibition, 1)
    assert (saved.title, saved.subtitle, saved.cover) == ("Theirs", "Mine", (card.id,))
    curator.press(curator.open(f"{FIRST}/history"), "Undo this save")
    assert catalogue.get(Exhibition, 1).subtitle != "Mine"


def test_only_an_admin_changes_the_default_and_is_told_what_is_left_empty(curator, colleague, catalogue):
    make_exhibition(curator, "Fate")
    address = "/curate/exhibitions/2"
    assert colleague.press(colleague.open(address), "Save", action="make-default").status == 403
    page = curator.press(curator.open(address), "Make it the default")
    assert "front door has no exhibition, because “Fate” is a draft" in page.text
    assert "“Main screen” has nothing to show and will rest" in page.text
    assert "cannot be deleted" in curator.press(page, "Save", action="delete").text
    assert "lists nothing that a kiosk can offer" in curator.press(page, "Publish").text
    history = curator.open("/curate/settings/history")
    assert "Default exhibition The exhibition “Fate”" in history.text
    curator.press(history, "Undo this save")
    assert exhibitions.find_default_exhibition(catalogue).id == 1


def test_games_are_ordered_and_removed_for_good(curator, data, catalogue):
    first, *middle, last = catalogue.find(Entry, exhibition_id=1)
    page = curator.press(curator.open(f"{FIRST}/contents"), "Save", **{f"order-{last.id}": "1"})
    assert list_ids(catalogue) == [each.id for each in (last, first, *middle)]
    curator.press(page, "Save", remove=str(first.id))
    loader.prepare_data_folder(data)
    assert list_ids(catalogue) == [each.id for each in (last, *middle)]
    assert first.game_id not in list_offered_games(catalogue)
    history = curator.open(f"{FIRST}/history")
    assert f"On the list: The game “{catalogue.get(GameRecord, first.game_id).title}”" in history.text
    curator.press(history, "Undo this save")
    assert list_ids(catalogue) == [each.id for each in (last, first, *middle)]


def test_objects_are_added_by_number_or_by_a_search_and_only_once(curator, catalogue):
    one, two = catalogue.find(MuseumObject)[:2]
    page = make_exhibition(curator)
    assert "0 objects found for “zzz”" in curator.press(page, "Add", add_object="zzz").text
    page = curator.press(page, "Add", add_object=one.number)
    assert "already on the list" in curator.press(page, "Save", add_object=one.number).text
    page = curator.press(curator.press(page, "Add", add_object=two.title), f"Add: {two.title}")
    assert [entry.object_id for entry in catalogue.find(Entry, exhibition_id=2)] == [one.id, two.id]


def test_the_home_screen_holds_six_tiles_and_a_packs_games_share_one(curator, catalogue):
    listed = catalogue.find(Entry, exhibition_id=1)
    games = {f"home-{entry.id}": "y" if entry.game_id else None for entry in listed}
    page = curator.press(curator.open(f"{FIRST}/contents"), "Save", **games)
    packs = {game.object_id for game in catalogue.find(GameRecord)}
    assert f"The ticks make {len(packs)} tiles" in page.text
    page = curator.press(page, "Add", add_object="TEMP.1")
    everything = {f"home-{entry_id}": "y" for entry_id in list_ids(catalogue)}
    assert "There is room for 6 tiles" in curator.press(page, "Save", **everything).text


def test_two_orders_are_a_conflict_but_an_addition_is_not(curator, colleague, catalogue):
    first, second, third, *rest = list_ids(catalogue)
    mine = curator.open(f"{FIRST}/contents")
    theirs = colleague.press(colleague.open(f"{FIRST}/contents"), "Add", add_object="TEMP.1")
    added = list_ids(catalogue)[-1]
    mine = curator.press(mine, "Save", **{f"order-{second}": "1"})
    assert list_ids(catalogue) == [second, first, third, *rest, added]
    clash = colleague.press(theirs, "Save", **{f"order-{third}": "1"})
    assert (clash.status, "Saved by Head Curator" in clash.text) == (409, True)
    colleague.choose(clash, "mine")
    assert list_ids(catalogue) == [third, first, second, *rest, added]


def test_the_list_says_what_visitors_will_not_see(curator, catalogue):
    first, second, *_ = catalogue.find(GameRecord)
    change(catalogue, GameRecord, {"id": first.id}, on_kiosk=False)
    change(catalogue, GameRecord, {"id": second.id}, match_traits=("nothing",))
    change(catalogue, Story, {}, status="draft")
    text = curator.open(f"{FIRST}/contents").text
    for reason in ("the game is online only", "it cannot be played", "the story is a draft"):
        assert reason in text
    change(catalogue, MuseumObject, {"id": first.object_id}, status="draft")
    assert "its pack is a draft" in curator.open(f"{FIRST}/contents").text


def test_listing_a_new_game_elsewhere_leaves_it_in_the_default_exhibition(curator, catalogue):
    curator.press(curator.press(curator.open("/curate/games/1"), "Duplicate"), "Publish")
    [game] = entries.list_unlisted_games(catalogue)
    assert "Put it on the list" in curator.open(f"{FIRST}/contents").text
    curator.press(make_exhibition(curator), "Add", add_game=str(game.id))
    assert game.id in list_offered_games(catalogue)


def test_a_page_keeps_its_pdf_as_an_original_that_is_no_scan(curator, data, catalogue):
    form, scans = curator.open(f"{FIRST}/pages/new"), catalogue.find(Scan)
    page = curator.press(form, "Publish", title="Schools", text="Book *early*.", pdf=pdf_file())
    [made], [pdf] = catalogue.find(Page, title="Schools", status="public"), catalogue.find(Attachment)
    assert (pdf.page_id, pdf.title, catalogue.find(Scan)) == (made.id, "Teachers notes", scans)
    assert curator.client.get(f"{FIRST}/pdfs/{pdf.id}").data == PDF
    assert "has that PDF already" in curator.press(page, "Save", pdf=pdf_file()).text
    get_original_path(data, catalogue.get(Original, pdf.original_id).sha256).unlink()
    [problem] = verify.verify(data, ignore_progress).problems
    assert "the PDF “Teachers notes” on the page “Schools”" in str(problem)
    curator.press(page, "Remove")
    assert catalogue.find(Attachment) == []


def test_a_backup_brings_a_pdf_to_another_data_folder(curator, data, tmp_path):
    curator.press(curator.open(f"{FIRST}/pages/1"), "Save", pdf=pdf_file())
    back_up(data, tmp_path / "backup.zip", ignore_progress)
    restore(elsewhere := DataFolder(tmp_path / "elsewhere"), tmp_path / "backup.zip", ignore_progress)
    assert get_original_path(elsewhere, sha256(PDF).hexdigest()).read_bytes() == PDF


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"PK\3\4", "is not a PDF"),
        (b"", "is not a PDF"),
        (PDF[:30], "is cut short"),
        (PDF * 20_000, "than 1 MB"),
    ],
    ids=["zip", "empty", "cut", "large"],
)
def test_a_bad_pdf_is_refused_and_the_text_kept(curator, catalogue, monkeypatch, content, problem):
    monkeypatch.setattr(attachments, "MAX_PDF_MEGABYTES", 1)
    page = curator.press(curator.open(f"{FIRST}/pages/1"), "Save", text="Kept words", pdf=pdf_file(content))
    assert (page.status, problem in page.text, "Kept words" in page.text) == (422, True, True)
    assert catalogue.find(Attachment) == []


def test_the_desk_names_the_drafts_that_an_exhibition_will_open_without(curator, catalogue, monkeypatch):
    def open_dashboard_on(day):
        monkeypatch.setattr(museum_time, "get_utc_now", lambda: datetime(2030, 5, day, 12, tzinfo=UTC))
        return curator.open("/curate").text

    [story] = catalogue.find(Story, title="Meet the families")
    change(catalogue, Exhibition, {}, first_day="2000-01-01")
    with catalogue.edit("A curator") as edit:
        coming = edit.save(Exhibition(title="Fate", status="public", first_day="2030-05-02"))
        edit.save(Entry(exhibition_id=coming.id, story_id=story.id))
    assert "unless you publish" not in open_dashboard_on(1)
    change(catalogue, MuseumObject, {"title": "Happy Families"}, status="draft")
    missing = "without this draft, unless you publish it: Happy Families (object)"
    assert f"“Fate” will open {missing}" in open_dashboard_on(1)
    assert f"“Fate” is open {missing}" in open_dashboard_on(2)
    assert missing not in open_dashboard_on(10)
    assert f"This exhibition is open {missing}" in curator.open(f"/curate/exhibitions/{coming.id}").text


def test_an_exhibition_with_no_dates_has_its_drafts_named_for_a_week(curator, catalogue, monkeypatch):
    change(catalogue, MuseumObject, {"title": "Happy Families"}, status="draft")
    assert "“Come and play!” is open without this draft" in curator.open("/curate").text
    later = museum_time.get_utc_now() + timedelta(days=9)
    monkeypatch.setattr(museum_time, "get_utc_now", lambda: later)
    assert "is open without" not in curator.open("/curate").text


def test_a_published_page_is_called_public_only_while_its_exhibition_is_open(curator, catalogue):
    assert "Public" in curator.open(f"{FIRST}/pages").text
    change(catalogue, Exhibition, {}, first_day="9999-01-01")
    for address in (f"{FIRST}/pages", f"{FIRST}/pages/1"):
        text = curator.open(address).text
        assert ("Public" in text, "Published, but the exhibition is not open" in text) == (False, True)


def test_a_deleted_card_on_the_cover_is_marked(curator, catalogue):
    [card] = catalogue.find(Part, title="Mr. Bun")
    change(catalogue, Exhibition, {}, cover=(card.id,))
    change(catalogue, Part, {"id": card.id}, deleted=True)
    assert "Mr. Bun (deleted)" in curator.open(FIRST).html
