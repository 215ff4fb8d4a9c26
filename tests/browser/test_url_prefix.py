"""The scripts, under a path."""

import pytest

from exhibit.gallery.screens.screen_key import get_screen_key
from tests.apps import build_app


@pytest.fixture
def app(data, tables, origin):
    return build_app(data, tables, f"{origin}/games")


def test_a_game_asks_for_nothing_outside_the_path(new_visitor, origin, data):
    site, visitor, asked = f"{origin}/games", new_visitor(), []
    visitor.page.on("request", lambda request: asked.append(request.url))
    visitor.open(f"{site}/kiosk?screen={get_screen_key(data)}").start("Old Maid")
    visitor.wait_for_turn()
    assert [each for each in asked if each.startswith("http") and not each.startswith(f"{site}/")] == []
    assert any("/pictures/kiosk/" in each for each in asked)
