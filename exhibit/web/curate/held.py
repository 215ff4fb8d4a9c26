"""Holding what was typed into a form, in the page itself, while something else is settled first."""

import re
from contextlib import suppress
from urllib.parse import quote

import msgspec
from flask import render_template, request, url_for
from msgspec import Struct

_NOT_TYPED = re.compile("once|seen(-.*)?|row|then|action|(was_at|place)-[0-9]+")
_TICK = "y"


class HeldForm(Struct, frozen=True, forbid_unknown_fields=True):
    address: str
    fields: list[tuple[str, str]]
    had_files: bool = False

    def typed(self) -> list[str]:
        texts = (text for name, text in self.fields if not _NOT_TYPED.fullmatch(name))
        return [text for text in dict.fromkeys(texts) if text not in ("", _TICK)]

    def encoded(self) -> str:
        return msgspec.json.encode(self).decode()


def is_from_script() -> bool:
    return "X-CSRF-Token" in request.headers


def this_address() -> str:
    query = request.query_string.decode(errors="replace")
    return quote(request.script_root + request.path) + (f"?{query}" if query else "")


def at_the_desk(address: str | None) -> str:
    """The address if it is one of the desk's, so that a link cannot send anyone elsewhere."""
    front = url_for("curate.front.page")
    is_ours = address and re.fullmatch(
        rf"{re.escape(front)}(/[\w-]+(\.\w+)?)*/?(\?[!-~]*)?", address, re.ASCII
    )
    return address if address and is_ours else front


def this_form() -> HeldForm:
    fields = [
        pair for pair in request.form.items(multi=True) if not re.search("csrf_token|password", pair[0])
    ]
    return HeldForm(this_address(), fields, had_files=any(request.files.values()))


def decoded(text: str) -> HeldForm | None:
    with suppress(msgspec.DecodeError):
        form = msgspec.json.decode(text, type=HeldForm)
        if at_the_desk(form.address) == form.address:
            return form
    return None


def sign_in_page(form: HeldForm | None, problem: str = "") -> str:
    name = "" if form and not problem else request.form.get("name", "")
    next_address = at_the_desk(request.args.get("next"))
    return render_template("curate/sign_in.html", held=form, problem=problem, name=name, next=next_address)


def send_again_page(form: HeldForm, cause: str = "", saved_at: str | None = None) -> str:
    """`saved_at` is the address of what an earlier sending of this form saved."""
    return render_template("curate/send_again.html", held=form, cause=cause, saved_at=saved_at)
