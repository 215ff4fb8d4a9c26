"""Checks that any page must pass."""

from axe_playwright_python.sync_playwright import Axe

_WITH_TARGET_SIZE = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
_FAULTS = """async (options) => (await axe.run(options)).violations
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html.slice(0, 160)]))"""


def find_axe_violations(page):
    """axe is large and so is its report, so it is sent once to each page and only the faults come back."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(_FAULTS, _WITH_TARGET_SIZE)


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
