"""The scripts, under a path."""

from contextlib import closing

from exhibit.gallery.screens.screen_key import get_screen_key
from tests.apps import build_app
from tests.browser.visitor import Visitor
from tests.live_server import serve_in_thread


def test_a_game_asks_for_nothing_outside_the_path(browser, data, tables):
    with serve_in_thread(lambda address: build_app(data, tables, f"{address}/games")) as address:
        site, visitor, asked = f"{address}/games", Visitor(browser), []
        visitor.page.on("request", lambda request: asked.append(request.url))
        with closing(visitor.context):
            visitor.open(f"{site}/kiosk?screen={get_screen_key(data)}").start("Old Maid")
            visitor.wait_for_turn()
    assert visitor.errors == []
    assert [each for each in asked if each.startswith("http") and not each.startswith(f"{site}/")] == []
    assert any("/pictures/kiosk/" in each for each in asked)
