"""Any form may arrive twice."""

import io
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from exhibit import resources
from exhibit.catalogue import users
from exhibit.catalogue.records import GameRecord, MuseumObject, Part, Placement, Scan
from exhibit.desk import jobs
from exhibit.desk.auth import receipts
from tests.apps import build_app
from tests.curator_client import PASSWORD, DeskUser
from tests.sample_scans import make_picture
from tests.support import change


def twin_of(curator, app):
    """The browser as it was before the first click, whose response it then dropped."""
    twin = DeskUser(app)
    twin.client.set_cookie(
        "exhibit-desk", curator.client.get_cookie("exhibit-desk", path="/curate").value, path="/curate"
    )
    return twin


def test_every_form_that_saves_has_its_token_and_is_not_refilled_by_the_browser():
    saves_nothing_typed = {"sign_in.html", "layout.html"}
    for path in (resources.TEMPLATES / "curate").rglob("*.html"):
        for tag, inside in re.findall(
            r'(<form[^\n]* method="post"[^\n]*)(.*?)</form>', path.read_text("utf-8"), re.DOTALL
        ):
            assert path.name in saves_nothing_typed or re.search(
                r"csrf_fields\(|pending_form_fields\(", tag + inside
            ), path
            assert "data-warn-unsaved" not in tag or 'autocomplete="off"' in tag, path


@pytest.mark.parametrize(
    ("address", "button", "typed"),
    [
        ("/curate/objects/new", "Save", {"title": "Kettle"}),
        ("/curate/objects/{pack}/cards", "Add the rows", {"new_names": "One\nTwo", "new_kind": "box"}),
        ("/curate/objects/{pack}/pictures/{scan}", "Turn right", {}),
        ("/curate/games/{game}", "Duplicate", {}),
    ],
)
def test_clicks_at_once_do_the_work_once_and_all_see_it_done(app, curator, catalogue, address, button, typed):
    game = catalogue.find(GameRecord)[0]
    scan = catalogue.find(Placement, object_id=game.object_id)[0].scan_id
    page = curator.open(address.format(pack=game.object_id, game=game.id, scan=scan))
    batches = catalogue.db.table("batches").count
    with ThreadPoolExecutor(3) as pool:
        twins = [twin_of(curator, app) for _ in range(3)]
        replies = list(pool.map(lambda twin: twin.press(page, button, **typed), twins))
    assert catalogue.db.table("batches").count == batches + 1
    assert {(reply.status, reply.address, reply.text) for reply in replies} == {
        (200, replies[0].address, replies[0].text)
    }


def test_files_sent_twice_start_one_job(curator, data, catalogue):
    page = curator.open(f"/curate/objects/{catalogue.find(MuseumObject)[0].id}/pictures")
    first, second = (
        curator.press(page, "Add the files", files=[(io.BytesIO(make_picture("red")), "a.png")])
        for _ in range(2)
    )
    assert curator.after_job(first).address == curator.after_job(second).address
    assert (jobs.read(data, 2), len(catalogue.find(Scan, file_name="a.png"))) == (None, 1)


def test_a_corrected_file_of_the_same_name_and_size_is_no_repeat(curator):
    page = curator.open("/curate/import")
    for year in ("1930", "1931"):
        file = io.BytesIO(f"number,title,date\nA.1,Snap,{year}\n".encode()), "stock.csv"
        assert year in curator.after_job(curator.press(page, "Read the file", file=[file])).text


def test_a_new_persons_link_survives_a_double_click_at_both_ends(app, curator, catalogue, data):
    first = curator.press(curator.open("/curate/people"), "Add", name="Bea")
    [link] = set(re.findall(r"/curate/password/\w+", first.html + curator.repeat().html))
    assert link.rpartition("/")[2].encode() not in data.sessions.read_bytes()
    bea = DeskUser(app)
    page = bea.open(link)
    for browser in (twin_of(bea, app), twin_of(bea, app)):
        assert "Welcome, Bea" in browser.press(page, "", password=PASSWORD, password_again=PASSWORD).text
    assert users.find_by_name(catalogue, "Bea").can_sign_in


def test_a_link_is_not_shown_again_to_whoever_reloads_after_a_sign_out(curator):
    page = curator.press(curator.open("/curate/people"), "Add", name="Bea")
    adding = curator.last_post
    curator.press(page, "Sign out")
    assert "/curate/password/" not in curator.post(*adding).html


def test_a_repeat_after_a_restart_is_still_known(curator, catalogue, data, tables):
    saved = curator.press(curator.open("/curate/objects/new"), "Save", title="Kettle")
    again = twin_of(curator, build_app(data, tables)).post(*curator.last_post)
    assert (again.address, "already been done" in again.text) == (saved.address, True)
    assert len(catalogue.find(MuseumObject, title="Kettle")) == 1


def test_a_save_that_the_server_died_in_is_repeated_only_on_request(
    curator, catalogue, data, tables, monkeypatch
):
    write = receipts.write
    with monkeypatch.context() as patch:
        patch.setattr(receipts, "write", lambda *given: given[-1].leads_to or write(*given))
        curator.press(curator.open("/curate/objects/new"), "Save", title="Kettle")
    restarted = twin_of(curator, build_app(data, tables))
    page = restarted.post(*curator.last_post)
    assert (
        "may have been saved already" in page.text,
        len(catalogue.find(MuseumObject, title="Kettle")),
    ) == (True, 1)
    restarted.press(page, "Try again")
    assert len(catalogue.find(MuseumObject, title="Kettle")) == 2


def test_a_corrected_form_asks_before_it_makes_a_second_object(curator, catalogue):
    form = curator.open("/curate/objects/new")
    assert curator.press(form, "Save", title="Ketle", latest_year="soon").status == 422
    saved = curator.press(form, "Save", title="Ketle")
    page = curator.press(form, "Save and publish", title="Kettle")
    assert (f'href="{saved.address}"' in page.html, catalogue.find(MuseumObject, title="Kettle")) == (
        True,
        [],
    )
    curator.press(page, "Save this as well")
    assert catalogue.find(MuseumObject, title="Kettle")[0].status == "public"


def test_a_post_that_met_a_clash_is_not_saved_afresh_once_that_is_settled(curator, catalogue):
    item = catalogue.find(MuseumObject)[0]
    form = curator.open(f"/curate/objects/{item.id}")
    change(catalogue, MuseumObject, {"id": item.id}, place="Rye")
    clash, first_post = curator.press(form, "Save", place="Ely"), curator.last_post
    curator.choose(clash, "theirs")
    change(catalogue, MuseumObject, {"id": item.id}, place=item.place)
    page = curator.post(*first_post)
    assert (page.status, catalogue.get(MuseumObject, item.id).place) == (409, item.place)
    curator.press(page, "Save this as well")
    assert catalogue.get(MuseumObject, item.id).place == "Ely"


def test_a_second_button_does_not_add_the_rows_again(curator, catalogue):
    grid = curator.open(f"/curate/objects/{catalogue.find(MuseumObject)[0].id}/cards")
    curator.press(grid, "Add the rows", new_names="Lid", new_kind="box")
    assert curator.press(grid, "Save", new_names="Lid", new_kind="box", new_column="size").status == 409
    assert len(catalogue.find(Part, title="Lid")) == 1


def test_signing_out_after_expiry_offers_nothing_to_save(app, curator, catalogue):
    page = curator.open("/curate")
    app.config["SESSIONS"].end_all(users.list_users(catalogue)[0])
    signed_out = curator.press(page, "Sign out")
    assert "You have signed out." in signed_out.text
    assert (
        "What needs doing"
        in curator.press(signed_out, "Sign in", name="Head Curator", password=PASSWORD).text
    )
