"""An object's page is rendered once, yet shows every change at once."""

import time
from contextlib import closing
from datetime import date

import pytest
from flask import template_rendered

from exhibit.catalogue import settings
from exhibit.catalogue.records import (
    Exhibition,
    MakerRecord,
    MuseumObject,
    Part,
    Placement,
    Scan,
    Screen,
    Translation,
)
from exhibit.catalogue.records.relations import Relation
from exhibit.catalogue.settings import ExhibitionSettings
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.backup.archives import back_up
from exhibit.desk.backup.restore import restore
from exhibit.desk.jobs import ignore_progress
from exhibit.web.middleware import page_cache
from tests.apps import build_app
from tests.support import change

PACK = {"slug": "temp-1"}
PAGE = "/objects/temp-1"


@pytest.fixture
def renderings(app):
    names = []
    with template_rendered.connected_to(lambda _app, template, **_: names.append(template.name), app):
        yield names


@pytest.fixture
def set_server_zone():
    with pytest.MonkeyPatch.context() as patch:
        yield lambda zone: (patch.setenv("TZ", zone), time.tzset())
    time.tzset()


def revisit(client, earlier, address=PAGE, **options):
    return client.get(address, headers={"If-None-Match": earlier.headers["ETag"]}, **options)


def find_front(catalogue):
    [part] = catalogue.find(Part, slug="bun-son")
    return catalogue.find(Placement, part_id=part.id, view="front")[0].scan_id


def test_an_unchanged_page_is_rendered_once_and_a_304_needs_no_copy_of_it(client, renderings, monkeypatch):
    first = client.get(PAGE)
    assert client.get(PAGE).text == first.text
    assert len(renderings) == 1

    monkeypatch.setattr(page_cache, "MAX_PAGES", 1)
    client.get(f"/fr{PAGE}")
    again = revisit(client, first)
    assert (again.status_code, again.headers["Cache-Control"], len(renderings)) == (304, "no-cache", 2)
    assert client.get(PAGE).text == first.text
    assert len(renderings) == 3


def test_a_page_over_the_size_limit_is_sent_but_not_kept(client, renderings, monkeypatch):
    monkeypatch.setattr(page_cache, "MAX_BYTES", 1000)
    assert [client.get(PAGE).text.strip()[-7:] for _ in range(2)] == ["</html>"] * 2
    assert len(renderings) == 2


def test_a_withdrawal_shows_at_once(client, catalogue):
    before = client.get(PAGE)
    change(catalogue, MuseumObject, PACK, status="draft")
    assert revisit(client, before).status_code == client.get(PAGE).status_code == 404
    assert client.get(PAGE, headers={"If-None-Match": "*"}).status_code == 404


@pytest.mark.parametrize("has_revision", [True, False])
def test_a_withheld_picture_goes_at_once(client, catalogue, has_revision):
    scan, before = find_front(catalogue), client.get(PAGE)
    if has_revision:
        change(catalogue, Scan, {"id": scan}, withheld=True)
    else:
        catalogue.db.execute("UPDATE scans SET withheld = 1 WHERE id = ?", [scan])
    after = revisit(client, before)
    assert after.status_code == 200
    assert [f"/pictures/web/{scan}-" in page.text for page in (before, after)] == [True, False]


def test_a_picture_goes_when_its_last_day_has_passed(client, catalogue, set_day, set_server_zone):
    set_day("2030-07-15")
    with catalogue.edit("Ann") as edit:
        settings.save(edit, ExhibitionSettings(time_zone="Europe/London"))
    set_server_zone("WEST+12")  # 26 hours behind the next zone, so always on an earlier day
    scan = find_front(catalogue)
    change(catalogue, Scan, {"id": scan}, shown_until=date.fromtimestamp(time.time() + 3600).isoformat())
    before = client.get(PAGE)
    set_server_zone("EAST-14")
    after = revisit(client, before)
    assert after.status_code == 200
    assert [f"/pictures/web/{scan}-" in page.text for page in (before, after)] == [True, False]


def test_an_exhibition_goes_when_its_last_day_has_passed(client, second, set_day):
    address = f"{PAGE}?exhibition={second.exhibition.slug}"
    before = client.get(address)
    set_day("2030-08-02")
    after = revisit(client, before, address)
    assert after.status_code == 200
    assert ["/gallery-" in page.text for page in (before, after)] == [True, False]


def test_edits_to_other_records_show_at_once(client, catalogue):
    address = f"/fr{PAGE}"
    with catalogue.edit("Ann") as edit:
        other = edit.save(MuseumObject(number="A.1", title="A box", status="public"))
    pack = change(catalogue, MuseumObject, PACK, related_objects=(Relation("see_also", other.id),))
    [maker] = catalogue.find(MakerRecord, name=pack.makers[0].name)
    title = {"record_table": "objects", "record_id": pack.id, "field": "title", "language": "fr"}
    for kind, where, values, text, is_shown in (
        (MuseumObject, {"id": other.id}, {"title": "A quince"}, "A quince", True),
        (MuseumObject, {"id": other.id}, {"status": "draft"}, "A quince", False),
        (MakerRecord, {"id": maker.id}, {"deleted": True}, f"/makers/{maker.slug}", False),
        (Translation, title, {"text": "Un coing"}, "Un coing", True),
        (Exhibition, {}, {"main_colour": "#123456"}, "-123456-", True),
    ):
        before = client.get(address)
        change(catalogue, kind, where, **values)
        after = revisit(client, before, address)
        assert (after.status_code, text in before.text, text in after.text) == (200, not is_shown, is_shown)


def test_each_address_and_screen_has_its_own_page(app, client, catalogue, second):
    with catalogue.edit("Ann") as edit:
        edit.save(Screen(title="Hall", key="hall", exhibition_id=second.exhibition.id))
    screen = app.test_client()
    screen.set_cookie("exhibit-screen", "hall")
    first = client.get(PAGE)
    others = [
        revisit(screen, first),
        revisit(client, first, f"/de{PAGE}"),
        revisit(client, first, f"{PAGE}?exhibition={second.exhibition.slug}"),
        *(
            revisit(client, first, base_url=site)
            for site in ("https://localhost", "http://example.org", "http://localhost/games")
        ),
    ]
    assert {page.status_code for page in others} == {200}
    assert len({page.text for page in (first, *others)}) == 7


def test_a_restore_shows_at_once(tables, tmp_path):
    data = DataFolder(tmp_path / "small")
    data.prepare()
    with closing(Catalogue(data.catalogue)) as catalogue:
        catalogue.migrate()
        with catalogue.edit("Ann") as edit:
            edit.save(MuseumObject(number="TEMP.1", title="A quince", status="public"))
        back_up(data, tmp_path / "backup.zip", ignore_progress)
        change(catalogue, MuseumObject, PACK, title="A medlar")
    stopped = build_app(data, tables)
    before = stopped.test_client().get(PAGE)
    stopped.config["CONNECTIONS"].catalogue.close()
    restore(data, tmp_path / "backup.zip", ignore_progress)
    after = revisit(build_app(data, tables).test_client(), before)
    assert ("A medlar" in before.text, "A quince" in after.text) == (True, True)
