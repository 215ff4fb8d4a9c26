"""The scripts, under a path."""

import threading

from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server
from werkzeug.wrappers import Response

from exhibit.gallery.screens import screen_key
from exhibit.web import create_app
from tests.browser.visitor import Visitor


def test_a_game_asks_for_nothing_outside_the_path(browser, data, tables):
    server = make_server("127.0.0.1", 0, None, threaded=True)
    site = f"http://127.0.0.1:{server.port}/games"
    server.app = DispatcherMiddleware(Response(status=404), {"/games": create_app(data, tables, site)})
    threading.Thread(target=server.serve_forever, args=(0.02,)).start()
    visitor, asked = Visitor(browser), []
    visitor.page.on("request", lambda request: asked.append(request.url))
    try:
        visitor.open(f"{site}/kiosk?screen={screen_key(data)}").start("Old Maid")
        visitor.wait_for_turn()
    finally:
        visitor.context.close()
        server.shutdown()
    assert visitor.errors == []
    assert [each for each in asked if each.startswith("http") and not each.startswith(f"{site}/")] == []
    assert any("/pictures/kiosk/" in each for each in asked)
