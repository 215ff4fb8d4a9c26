import re

import pytest

from exhibit import resources
from exhibit.web.media.bundler import bundle_script
from exhibit.web.media.shell_assets import SHEETS, join_sheets
from tests.browser.visitor import PHONE

MODULES = {
    "js/main.js": b"""/** @import {Shape} from "./types.js" */
import { log } from "./core/log.js";
import "./effect.js";
import {
  Tally,
  locate as find,
} from "./core/tally.js";
const name = "main"; // each module has a `name` of its own
log.push(name, new Tally().count, await find());
""",
    "js/effect.js": b'import { log } from "./core/log.js";\r\nconst name = `an  effect`;\r\nlog.push(name);',
    "js/core/log.js": b"export const log = [];",
    "js/core/tally.js": b"""import { log } from "./log.js";
export class Tally {
  count = log.length;
}
export async function locate() {
  return new URL("../../faces/a.svg", import.meta.url).pathname;
}""",
}


def test_a_bundle_does_what_its_modules_do(new_page, site):
    page = new_page(PHONE)
    files = MODULES | {"bundles/main.js": bundle_script(MODULES, "js/main.js")}
    page.goto(f"{site}/healthz")
    page.route(
        "**/trial/**",
        lambda route: route.fulfill(
            body=files[route.request.url.partition("/trial/")[2]], content_type="text/javascript"
        ),
    )
    bundled = page.evaluate("import('/trial/bundles/main.js').then((b) => b.modules['js/core/log.js'].log)")
    plain = page.evaluate("import('/trial/js/main.js').then(() => import('/trial/js/core/log.js'))")["log"]
    page.unroute("**/trial/**")
    assert bundled == plain == ["an  effect", "main", 1, "/trial/faces/a.svg"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ('import { a } from "./main.js";', "circle: js/main.js > js/a.js > js/main.js"),
        ("export let count = 0;", "js/a.js cannot be bundled, because of: export let count"),
        ("export default 1;", "because of: export default"),
        ('export { b } from "./b.js";', "because of: export { b }"),
        ('import * as b from "./b.js";', "because of: import * as b"),
    ],
)
def test_a_form_that_would_behave_differently_is_refused(line, reason):
    with pytest.raises(ValueError, match=re.escape(reason)):
        bundle_script({"js/main.js": b'import "./a.js";', "js/a.js": line.encode()}, "js/main.js")


def test_the_joined_sheet_has_the_rules_of_its_sheets(new_page):
    files = {f"css/{name}.css": (resources.STATIC / f"css/{name}.css").read_bytes() for name in SHEETS}
    read = r"""(text) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(text.replaceAll("../../", "../"));
        return [...sheet.cssRules].map((rule) => rule.cssText.replace(/\s+/g, " "));
    }"""
    page = new_page(PHONE)
    apart = page.evaluate(read, b"".join(files.values()).decode())
    assert len(apart) > len(SHEETS)
    assert page.evaluate(read, join_sheets(files).decode()) == apart


def test_the_game_screens_fetch_one_script(new_page, site):
    page = new_page(PHONE)
    page.goto(f"{site}/play?game=happy-families")
    page.locator(".company").first.wait_for()
    fetched = page.evaluate("performance.getEntriesByType('resource').map((file) => file.name)")
    assert [name.rpartition("/")[2] for name in fetched if name.endswith(".js")] == ["main.js"]
