import re

from click.testing import CliRunner

from exhibit.cli import exhibit
from tests.curator_client import PASSWORD, DeskUser


def user(data, *arguments, typed=None):
    return CliRunner().invoke(exhibit, ["user", *arguments, "--data", str(data.root)], input=typed)


def test_someone_added_with_a_password_can_sign_in(app, data):
    user(data, "add", "An Admin", "--role", "admin", "--password-stdin", typed=f"{PASSWORD}\r\n")
    user(data, "add", "An Editor", "--role", "editor")
    assert "Sign out" in DeskUser(app).sign_in("An Admin").text
    assert user(data, "list").output == "An Admin\tadmin\nAn Editor\teditor\tno password yet\n"


def test_the_last_admin_is_recovered_by_a_link_or_a_new_password(app, data, curator):
    link = re.search(r"/curate/password/\w+", user(data, "reset", "head curator").output)[0]
    assert "You sign in as Head Curator" in DeskUser(app).open(link).text
    user(data, "reset", "Head Curator", "--password-stdin", typed="some other words")
    assert "Sign out" not in curator.open("/curate").text
    assert DeskUser(app).open(link).status == 410
    assert "Sign out" in curator.sign_in(password="some other words").text


def test_a_mistake_is_one_sentence_and_changes_nothing(data, curator):
    mistakes = {
        "already someone called Head Curator": ("add", "HEAD CURATOR", "--role", "editor"),
        "A password needs": ("add", "New", "--role", "editor", "--password-stdin"),
        "A name needs": ("add", " ", "--role", "editor"),
        "Nobody is called": ("reset", "New"),
    }
    for cause, arguments in mistakes.items():
        assert cause in str(user(data, *arguments, typed="").exception)
    assert user(data, "list").output == "Head Curator\tadmin\n"
