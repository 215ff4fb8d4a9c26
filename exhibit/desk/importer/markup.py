"""Decodes the HTML entities, and removes the HTML tags, that other systems leave in cells."""

import html
import re
from html.entities import html5

_ENTITY = re.compile(
    r"&(?:amp;|#0*38;)*(#[0-9]{1,7};|#x[0-9a-f]{1,6};|[a-z][a-z0-9]{1,31};)", re.IGNORECASE | re.ASCII
)
# The entities that count in any case, as after a change to capitals. Others are words too: “Arts&Trade;”.
_ANY_CASE = re.compile(
    r"(?:amp|lt|gt|quot|apos|nbsp|[lr][sd]quo|[lr]aquo|[nm]dash|hellip|(?:ae|oe|sz)lig"
    r"|[a-z](?:acute|grave|circ|uml|tilde|cedil|ring|slash|caron));"
)
_BLOCKS = "p|div|h[1-6]|ul|ol|dl|blockquote|pre|table|hr"
_LINES = "br|li|dt|dd|tr"
_INLINE = (
    "a|b|i|u|s|em|strong|span|font|sub|sup|small|big|cite|q|abbr|code|strike|del|ins|mark|center|img"
    "|td|th|thead|tbody|html|body|o:p"
)
# Only HTML's own names count, because cataloguers write such things as “<illegible>”.
_TAG = re.compile(
    rf"<(?P<end>/?)(?:(?P<block>{_BLOCKS})|(?P<line>{_LINES})|(?P<inline>{_INLINE}))"
    r"(?P<attributes>\s+[\w:-]+=[^<>]*|\s*/?)>|<!--[^<>]*-->",
    re.IGNORECASE,
)
_URL_ATTRIBUTE = re.compile(r"""\s(?:href|src)=["']?([^"'\s]+)""", re.IGNORECASE)


def _read_entity(entity: re.Match[str]) -> str | None:
    """Return the entity's character, or None if it is no entity."""
    name = entity[1]
    if name[0] == "#":
        return html.unescape(f"&{name}")
    if name in html5 or not _ANY_CASE.fullmatch(name.lower()):
        return html5.get(name)
    letter = html5.get(name.lower())
    return letter and (letter.upper() if name[0].isupper() and letter != "ß" else letter)


def decode_entities(text: str) -> str:
    """Decode entities, even if escaped twice. Unlike `html.unescape`, leave a URL's “&copy=1” alone."""
    return _ENTITY.sub(lambda found: f"&{found[1]}" if (read := _read_entity(found)) is None else read, text)


def mask_entities(text: str) -> str:
    """Return text of the same length in which no entity has a semicolon."""

    def mask(found: re.Match[str]) -> str:
        kept = found[1] if _read_entity(found) is None else ""  # as the “D;” of “R&amp;D;”
        return kept.rjust(len(found[0]), "&")

    return _ENTITY.sub(mask, text)


def has_tags(text: str) -> bool:
    return bool(_TAG.search(text))


def remove_tags(text: str) -> str:
    """Remove HTML tags. Paragraphs and line breaks stay, and a link's URL follows its text in brackets."""
    urls: list[str] = []

    def replace_tag(tag: re.Match[str]) -> str:
        if tag["block"]:
            return "\n\n"
        if tag["line"]:
            return "" if tag["end"] else "\n"
        name, url = (tag["inline"] or "").lower(), _URL_ATTRIBUTE.search(tag["attributes"] or "")
        if url and name == "a":
            urls.append(url[1])
        elif url:
            return f" ({url[1]})"
        elif name == "a" and urls:
            address = urls.pop()
            return "" if text.endswith(address, 0, tag.start()) else f" ({address})"
        return " " if name in ("td", "th") and tag["end"] else ""

    lines = (line.strip() for line in _TAG.sub(replace_tag, text).split("\n"))
    return re.sub("\n{3,}", "\n\n", "\n".join(lines)).strip()
