"""Checks that any page must pass."""

from axe_playwright_python.sync_playwright import Axe

_WITH_TARGET_SIZE = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}


def access_faults(page):
    violations = Axe().run(page, options=_WITH_TARGET_SIZE).response["violations"]
    return [(each["id"], node["html"][:160]) for each in violations for node in each["nodes"]]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
