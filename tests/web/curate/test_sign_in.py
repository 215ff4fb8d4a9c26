import re

import pytest

from exhibit.catalogue import users
from exhibit.desk.auth import sessions
from exhibit.desk.auth.sessions import Sessions
from tests.curator_client import PASSWORD, DeskUser, add_user

NEW = {"password": "another three words", "password_again": "another three words"}


def is_signed_in(someone):
    return "Sign out" in someone.open("/curate").text


def link_on(page):
    return re.search(r"/curate/password/\w+", page.html)[0]


def test_the_first_link_makes_one_admin_and_then_no_more(app, data, catalogue):
    first, second = (f"/curate/welcome/{Sessions(data).issue_first_admin_token()}" for _ in range(2))
    founder, latecomer = DeskUser(app), DeskUser(app)
    assert "no default password" in founder.open("/curate").text
    waiting = latecomer.open(second)
    assert "this exhibit’s admin" in founder.press(founder.open(first), "Open", name="Zoë <b>", **NEW).text
    assert latecomer.press(waiting, "Open", name="Late", **NEW).status == 410
    assert latecomer.open(first).status == 410
    assert [(each.name, each.role) for each in users.list_users(catalogue)] == [("Zoë <b>", "admin")]
    assert "Sign out" in latecomer.sign_in(" ZOË  <b>", NEW["password"]).text


def test_a_guessed_first_link_makes_nobody(app):
    assert DeskUser(app).open("/curate/welcome/" + "0" * 32).status == 410


@pytest.mark.parametrize(
    ("password", "again", "cause"),
    [
        ("short", "short", "10 to 1,000"),
        ("a" * 20, "a" * 20, "too easy"),
        (PASSWORD, "other", "not the same"),
    ],
)
def test_a_weak_or_mistyped_password_is_refused_and_the_name_kept(app, data, password, again, cause):
    founder = DeskUser(app)
    form = founder.open(f"/curate/welcome/{Sessions(data).issue_first_admin_token()}")
    page = founder.press(form, "Open", name="A Founder", password=password, password_again=again)
    assert (page.status, cause in page.text, 'value="A Founder"' in page.html) == (422, True, True)


def test_a_wrong_name_and_a_wrong_password_get_the_same_answer(app, curator):
    answers = [DeskUser(app).sign_in(*pair) for pair in (("Nobody", PASSWORD), ("Head Curator", "wrong"))]
    assert [(page.status, page.text) for page in answers] == [(401, answers[0].text)] * 2


def test_attempts_are_limited_until_time_has_passed(app, data, curator, clock):
    app.config["SESSIONS"] = Sessions(data, clock)
    guesser = DeskUser(app)
    assert [guesser.sign_in(password="wrong").status for _ in range(11)] == [401] * 10 + [429]
    assert guesser.sign_in().status == 429
    elsewhere = DeskUser(app)
    elsewhere.client.environ_base["REMOTE_ADDR"] = "127.0.0.2"
    assert elsewhere.sign_in().status == 200
    clock.now += sessions.ATTEMPT_MINUTES * 60 + 1
    assert guesser.sign_in().status == 200


def test_signing_out_ends_the_session_even_for_a_copy_of_the_cookie(app, curator):
    page, thief = curator.open("/curate"), DeskUser(app)
    thief.client.set_cookie("exhibit-desk", curator.client.get_cookie("exhibit-desk", path="/curate").value)
    assert is_signed_in(thief)
    curator.press(page, "Sign out")
    assert not is_signed_in(thief)


def test_a_new_password_ends_every_other_session(app, curator):
    at_home = DeskUser(app)
    at_home.sign_in()
    form = curator.open("/curate/password")
    assert curator.press(form, "Set", old_password="wrong", **NEW).status == 422
    assert is_signed_in(at_home)
    curator.press(form, "Set", old_password=PASSWORD, **NEW)
    assert (is_signed_in(curator), is_signed_in(at_home)) == (True, False)


def test_an_admin_invites_someone_whose_link_works_once(app, curator):
    link = link_on(curator.press(curator.open("/curate/people"), "Add", name="New Editor"))
    editor = DeskUser(app)
    assert "Welcome, New Editor" in editor.press(editor.open(link), "Set", **NEW).text
    assert DeskUser(app).open(link).status == 410
    assert editor.open("/curate/people").status == 403


def test_a_link_is_ended_by_a_newer_one_and_by_time(app, data, catalogue, clock):
    store, someone = Sessions(data, clock), add_user(catalogue)
    older, newer = store.issue_password_token(someone), store.issue_password_token(someone)
    assert [store.find_password_token_user(catalogue, token) for token in (older, newer)] == [None, someone]
    assert store.find_session_user(catalogue, newer) is None
    clock.now += sessions.LINK_DAYS * 86400 + 1
    assert store.find_password_token_user(catalogue, newer) is None


def test_removing_someone_ends_their_sessions_for_good(app, curator, catalogue):
    add_user(catalogue, "An Editor", "editor")
    editor = DeskUser(app)
    editor.sign_in("An Editor")
    page = curator.press(curator.open("/curate/people"), "Remove: An Editor")
    assert not is_signed_in(editor)
    assert "can be brought back" in curator.press(page, "Add", name="an editor").text
    curator.press(page, "Bring back")
    assert not is_signed_in(editor)
    assert editor.sign_in("An Editor").status == 401


@pytest.mark.parametrize("button", ["Remove: Head", "Make editor: Head"])
def test_the_last_admin_stays(curator, catalogue, button):
    users.add(catalogue, "Invited Admin", "admin")  # who has no password, so could not take over
    assert "is the last admin" in curator.press(curator.open("/curate/people"), button).text
    assert users.has_admin(catalogue)


@pytest.mark.parametrize(
    "address",
    [
        "//example.org",
        "https://example.org/curate",
        "/curate/../kiosk",
        "/curate\\x",
        "/curatex",
        "/curate\n",
    ],
)
def test_signing_in_leads_only_to_the_desk(app, curator, address):
    someone = DeskUser(app)
    form = {"name": "Head Curator", "password": PASSWORD, "csrf_token": someone.open("/curate").csrf_token}
    assert (
        someone.client.post("/curate/sign-in", query_string={"next": address}, data=form).location
        == "/curate"
    )


def test_signing_in_returns_to_the_page_that_was_wanted(app, curator):
    someone = DeskUser(app)
    page = someone.press(
        someone.open("/curate/people?x=1"), "Sign in", name="Head Curator", password=PASSWORD
    )
    assert page.address == "/curate/people?x=1"


def test_a_damaged_session_store_only_signs_people_out(curator, data):
    data.sessions.write_bytes(b"not a database" * 100)
    assert not is_signed_in(curator)
    assert "Sign out" in curator.sign_in().text
