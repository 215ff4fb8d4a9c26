"""Renders curators' long text: paragraphs, emphasis, lists and links. HTML in it stays text."""

from collections.abc import Sequence

from flask import Blueprint
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

blueprint = Blueprint("markdown", __name__)

_parser = MarkdownIt("zero").enable(["emphasis", "list", "link", "newline", "escape"])


@blueprint.app_template_filter("markdown")
def render_markdown(text: str, *, with_links: bool = True) -> Markup:
    """Return the text as HTML. Without links, as on the kiosk, a link's words remain."""
    tokens = _parser.parse(text)
    if not with_links:
        for token in tokens:
            token.children = token.children and [each for each in token.children if each.tag != "a"]
    return Markup(_parser.renderer.render(tokens, _parser.options, {}))


@blueprint.app_template_filter("plain_text")
def strip_markdown(text: str) -> str:
    """Return the text without its marks, with a blank line between paragraphs and list items."""
    return "\n\n".join(_join_text(token.children) for token in _parser.parse(text) if token.children)


def _join_text(tokens: Sequence[Token]) -> str:
    return "".join(" " if token.type.endswith("break") else token.content for token in tokens)
