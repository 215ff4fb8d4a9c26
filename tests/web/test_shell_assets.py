import re
from urllib.parse import urljoin

from exhibit import resources
from exhibit.scans.web_fonts import list_subsets
from exhibit.web.media.shell_assets import SHEETS


def test_every_sheet_of_a_screen_or_rule_set_is_joined_once():
    css = resources.STATIC / "css"
    files = [f"{folder}/{path.stem}" for folder in ("screens", "rules") for path in (css / folder).iterdir()]
    assert sorted(name for name in SHEETS if name.startswith(("screens/", "rules/"))) == sorted(files)


def test_the_joined_sheet_still_finds_its_pictures_and_fonts(client):
    sheet = re.search(r'href="([^"]+/shell\.css)"', client.get("/play").text)[1]
    paths = re.findall(r'url\("([^"]+)"\)', client.get(sheet).text)
    assert "../bunting.svg" in paths
    fonts = {f"../{name}" for name in list_subsets()}  # test_fonts.py fetches each of these
    assert fonts <= set(paths)
    assert {client.get(urljoin(sheet, path)).status_code for path in set(paths) - fonts} == {200}
