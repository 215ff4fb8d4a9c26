"""Who may have a story's JSON, and a picture's inks."""

import pytest

from exhibit.catalogue.records import Entry, Exhibition, Scan, Story
from exhibit.gallery.screens.screen_key import get_screen_key
from exhibit.scans.originals import get_original_path
from exhibit.web.media.inks import list_inks
from tests.pictures import measure_difference, open_image, publish_picture
from tests.story_builder import build_landscape_story, draw_landscape
from tests.support import change


def test_a_story_has_its_steps_without_links_or_a_curators_html(client, data, catalogue):
    build_landscape_story(data, catalogue)
    story = client.get("/play/stories/tale").json
    assert [step["kind"] for step in story["steps"]] == ["look", "compare", "find", "inks"]
    assert story["steps"][0]["html"] == "<p>A <em>red</em> house. &lt;b&gt;Bold&lt;/b&gt;</p>\n"
    assert story["credits"] == ["Lent by Ann"]


@pytest.mark.parametrize(
    ("kind", "values"),
    [(Story, {"status": "draft"}), (Entry, {"deleted": True}), (Exhibition, {"first_day": "2999-01-01"})],
)
def test_only_the_desk_has_a_story_that_is_not_public(client, curator, data, catalogue, kind, values):
    build_landscape_story(data, catalogue)
    [story] = catalogue.find(Story, slug="tale")
    change(catalogue, kind, {Story: {"id": story.id}, Entry: {"story_id": story.id}}.get(kind, {}), **values)
    assert client.get("/fr/play/stories/tale").status_code == 404
    assert "Can you find" not in client.get("/curate/trial/stories/tale").text
    assert curator.client.get("/curate/trial/stories/tale").json["title"] == "A tale"
    assert curator.client.get("/curate/trial?story=tale").status_code == 200
    assert curator.client.get("/curate/trial?story=other").status_code == 404


def test_a_web_page_is_given_each_stage_at_no_more_than_the_public_size(app, client, data, catalogue):
    picture = publish_picture(data, catalogue, draw_landscape(), largest_side=150)
    with app.test_request_context("/"):
        inks = list_inks(picture)
    assert [ink.name for ink in inks] == ["yellow", "red", "black"]
    assert open_image(client.get(inks[0].plate_url).data).size == (100, 150)
    whole = open_image(client.get(f"/pictures/web/{picture.key}/960.webp").data)
    errors = [measure_difference(open_image(client.get(ink.stage_url).data), whole) for ink in inks]
    assert errors[0] > errors[1] > 5 > errors[2]
    for number in (0, 4):
        assert client.get(f"/pictures/web/{picture.key}/plate-{number}.webp").status_code == 404


def test_a_damaged_picture_has_no_inks(app, data, catalogue):
    picture = publish_picture(data, catalogue, draw_landscape())
    get_original_path(data, picture.original_sha256).unlink()
    with app.test_request_context("/"):
        assert list_inks(picture) == []


@pytest.mark.parametrize("name", ["inks.json", "plate-1.webp", "stage-1.webp"])
def test_inks_follow_the_pictures_terms(app, client, data, catalogue, name):
    picture = publish_picture(data, catalogue, draw_landscape((40, 60)))
    web, kiosk = (f"/pictures/{audience}/{picture.key}/{name}" for audience in ("web", "kiosk"))
    screen = app.test_client()
    screen.get(f"/kiosk?screen={get_screen_key(data)}")
    assert client.get(web).status_code == 200
    change(catalogue, Scan, {"id": picture.scan.id}, on_web=False)
    assert (client.get(web).status_code, client.get(kiosk).status_code) == (404, 404)
    assert screen.get(kiosk).headers["Cache-Control"].startswith("private")
    change(catalogue, Scan, {"id": picture.scan.id}, withheld=True)
    assert screen.get(kiosk).status_code == 404
