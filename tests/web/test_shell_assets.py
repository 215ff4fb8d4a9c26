import re
from urllib.parse import urljoin

from exhibit import resources
from exhibit.web.media.shell_assets import SHEETS, list_imports


def test_every_sheet_of_a_screen_or_rule_set_is_joined_once():
    css = resources.STATIC / "css"
    files = [f"{folder}/{path.stem}" for folder in ("screens", "rules") for path in (css / folder).iterdir()]
    assert sorted(name for name in SHEETS if name.startswith(("screens/", "rules/"))) == sorted(files)


def test_the_joined_sheet_still_finds_its_pictures_and_fonts(client):
    sheet = re.search(r'href="([^"]+/shell\.css)"', client.get("/play").text)[1]
    paths = re.findall(r'url\("([^"]+)"\)', client.get(sheet).text)
    assert "../bunting.svg" in paths
    assert {client.get(urljoin(sheet, path)).status_code for path in paths} == {200}


def test_imports_are_listed_once_and_types_are_left_out():
    files = {
        "js/main.js": b'/** @import {A} from "./types.js" */\nimport {\n  a,\n  b,\n} from "./core/a.js";\n',
        "js/core/a.js": b'import { c } from "../main.js";\nexport { b } from "../b.js";\n',
        "js/b.js": b'import { a } from "./core/a.js";\n',
    }
    assert list_imports(files, "js/main.js") == ["js/core/a.js", "js/b.js"]


def test_the_page_preloads_modules_that_exist(client):
    urls = re.findall(r'rel="modulepreload" href="([^"]+)"', client.get("/play").text)
    assert any(url.endswith("/js/screens/set_up.js") for url in urls)
    assert {client.get(url).status_code for url in urls} == {200}
