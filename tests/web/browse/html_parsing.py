"""Reading the public site as a browser without script would."""

import json
import re
from html import unescape


def get_text(html):
    return " ".join(unescape(re.sub("<[^>]+>", "", html)).split())


def get_links(page):
    """Each link's words and address, the first where two read the same."""
    found = re.findall(r'<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', page, re.DOTALL)
    return {get_text(text): unescape(address) for address, text in reversed(found)}


def get_headings(page, level):
    return [get_text(text) for text in re.findall(f"<h{level}[^>]*>(.*?)</h{level}>", page, re.DOTALL)]


def get_json_ld(page):
    return json.loads(re.search(r'<script type="application/ld\+json">(.*?)</script>', page)[1])
