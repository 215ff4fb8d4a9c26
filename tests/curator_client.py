"""A curator at the desk, for tests that need no browser."""

import re
import time
from html.parser import HTMLParser
from urllib.parse import urljoin

from argon2 import PasswordHasher
from werkzeug.datastructures import MultiDict

from exhibit.catalogue import users

PASSWORD = "three plain words"
# A hash carries its own cost, so these users sign in quickly. Passwords set through the desk cost the usual.
PASSWORD_HASH = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash(PASSWORD)


def add_user(catalogue, name="Head Curator", role="admin"):
    return users.add(catalogue, name, role, PASSWORD_HASH)


class Page(HTMLParser):
    """A page's words, and its forms as a browser would send them."""

    def __init__(self, response):
        super().__init__()
        self.response, self.status, self.html = response, response.status_code, response.text
        self.address = response.request.full_path.rstrip("?")
        self.forms, self.buttons, self._words, self._open = [], [], [], None
        self.feed(self.html)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.forms.append((given, MultiDict()))
        elif tag == "meta" and given.get("name") == "csrf-token":
            self.csrf_token = given["content"]
        elif tag == "button" and self.forms:
            self._open = {**given, "tag": tag, "words": "", "owner": self._owner(given)}
            self.buttons.append(self._open)
        elif tag == "option" and self._open:
            if "selected" in given or "value" not in self._open:
                self._open["value"] = given["value"]
        elif "name" in given and self.forms and "disabled" not in given:
            kind = given.get("type")
            if tag in ("textarea", "select"):
                self._open = {**given, "tag": tag, "words": ""}
            elif (
                tag == "input"
                and kind != "file"
                and (kind not in ("checkbox", "radio") or "checked" in given)
            ):
                self._owner(given)[1].add(given["name"], given.get("value") or "on" * (kind == "checkbox"))

    def handle_data(self, data):
        self._words.append(data)
        if self._open:
            self._open["words"] += data

    def handle_endtag(self, tag):
        if self._open and tag == self._open["tag"]:
            if tag != "button":
                typed = self._open["words"].replace("\r\n", "\n").removeprefix("\n").replace("\n", "\r\n")
                value = self._open.get("value", "") if tag == "select" else typed
                self._owner(self._open)[1].add(self._open["name"], value)
            self._open = None

    def _owner(self, control):
        named = [form for form in self.forms if "form" in control and form[0].get("id") == control["form"]]
        return (named or self.forms)[-1]

    def button(self, words):
        found = [each for each in self.buttons if " ".join(each["words"].split()).startswith(words)]
        assert found, f"No “{words}” button on: {self.text[:600]}"
        return found[0]


class DeskUser:
    def __init__(self, app):
        self.client = app.test_client()

    def sign_in(self, name="Head Curator", password=PASSWORD):
        return self.press(self.open("/curate/sign-in"), "Sign in", name=name, password=password)

    def open(self, address):
        return Page(self.client.get(address, follow_redirects=True))

    def press(self, page, words, /, **typed):
        """Send the form with this button, changed as typed. None unticks a box; a list fills several."""
        button = page.button(words)
        attributes, fields = button["owner"][0], button["owner"][1].copy()
        if "name" in button:
            fields.add(button["name"], button.get("value", ""))
        for name, value in typed.items():
            fields.setlist(name, [] if value is None else value if isinstance(value, list) else [value])
        address = urljoin(page.address, button.get("formaction") or attributes.get("action", ""))
        if attributes.get("method") != "post":
            return Page(
                self.client.get(address.partition("?")[0], query_string=fields, follow_redirects=True)
            )
        self.last_post = address, fields
        return self.post(address, fields)

    def repeat(self):
        """Send the last form again, as a reload does."""
        return self.post(*self.last_post)

    def post(self, address, fields):
        origin = {"Origin": "http://localhost"}
        return Page(self.client.post(address, data=fields, headers=origin, follow_redirects=True))

    def choose(self, page, side, text=None):
        """Answer every question on a clash page alike."""
        names = set(re.findall(r'type="radio" name="(choice-[^"]+)"', page.html))
        texts = {f"{name}-text": text for name in names if text is not None}
        return self.press(page, "Save with these choices", **dict.fromkeys(names, side), **texts)

    def after_job(self, page, seconds=120):
        """The page that a job's progress page leads to."""
        deadline = time.monotonic() + seconds
        while "<progress" in page.html and "/jobs/" in page.address:
            assert time.monotonic() < deadline, page.text
            time.sleep(0.1)
            page = self.open(page.address)
        return page
