"""The fonts, read as a browser finds them: through the rules in base.css."""

import re
from io import BytesIO
from urllib.parse import urljoin

import pytest
from fontTools.ttLib import TTFont

from exhibit import resources
from exhibit.gallery.look import TYPEFACES
from exhibit.scans.fonts import FONTS


@pytest.fixture
def files(client):
    """Each font's URLs, with the characters that each is declared to hold."""
    sheet = re.search(r'href="(/static/\w+/css/base.css)"', client.get("/").text)[1]
    found = {name: {} for name in FONTS}
    rule = r'url\("(\.\./fonts/([a-z-]+)-\w+\.woff2)"\);unicode-range:([^}]+)'
    for url, name, ranges in re.findall(rule, client.get(sheet).text):
        found[name][urljoin(sheet, url)] = {
            code
            for first, last in re.findall(r"U\+(\w+)-?(\w*)", ranges)
            for code in range(int(first, 16), int(last or first, 16) + 1)
        }
    return found


def list_figure_styles(font):
    """Which of the lining and tabular features change the figure 1."""
    table, one = font["GSUB"].table, font.getBestCmap()[ord("1")]
    return {
        record.FeatureTag
        for record in table.FeatureList.FeatureRecord
        if record.FeatureTag in ("lnum", "tnum")
        for index in record.Feature.LookupListIndex
        for lookup in table.LookupList.Lookup[index].SubTable
        if one in getattr(lookup, "ExtSubTable", lookup).mapping
    }


def test_every_character_of_every_font_is_served_with_its_weights_figures_and_licence(client, files):
    for name, font in FONTS.items():
        original, served = TTFont(BytesIO(font.read())), []
        for url, declared in files[name].items():
            response = client.get(url)
            assert (response.mimetype, response.cache_control.immutable) == ("font/woff2", True)
            subset = TTFont(BytesIO(response.data))
            assert declared <= subset.getBestCmap().keys()
            assert ("fvar" in subset) == ("fvar" in original)
            assert "Open Font License" in subset["name"].getDebugName(13)
            assert "Bitter Pro" not in subset["name"].getBestFullName()  # a reserved name
            if ord("1") in declared:
                assert list_figure_styles(subset) == list_figure_styles(original)
            served += declared
        assert sorted(served) == ([ord("0")] if name == "zero" else sorted(original.getBestCmap()))


@pytest.mark.parametrize("typeface", TYPEFACES)
def test_english_french_and_german_need_at_most_100_kb_of_fonts(client, files, typeface):
    translations = [path.read_text("utf-8") for path in resources.STATIC.parent.glob("languages/*.po")]
    assert translations
    text = set(map(ord, "".join(translations) + "ŒœŸẞß«»„“”€"))
    needed = [
        url
        for name in ("plain", "plain-bold", "zero", typeface)
        for url, declared in files[name].items()
        if declared & text
    ]
    assert len(needed) == 4
    assert sum(len(client.get(url).data) for url in needed) <= 100_000
