"""A story's page and JSON."""

import re

from msgspec.structs import replace

from exhibit.catalogue.records import Scan, Step
from tests.pictures import open_image
from tests.support import change, scan_id
from tests.web.browse.html_parsing import get_headings, get_links, get_text

STORY = "/stories/quince-tale"


def list_steps(client):
    return re.findall('<section class="step .*?</section>', client.get(STORY).text, re.DOTALL)


def list_images(html):
    return re.findall('<img src="([^"]*)"', html)


def test_a_story_reads_without_script(client, second):
    page = client.get(STORY).text
    look, compare, find, words = list_steps(client)
    assert re.findall(r'<script src="/static/\w+/([^"]+)', page) == ["js/site/fonts.js"]
    assert page.count("<script src") == 1
    assert 'type="module"' not in page
    assert "<em>apron</em> &lt;b&gt;" in look
    assert [step.count("<figure") for step in (look, compare, find, words)] == [1, 2, 1, 0]
    size = client.get(list_images(look)[0].rsplit("/", 4)[0] + "/info.json").json
    width, height = size["width"], size["height"]
    box = [round(side) for side in (width / 4, height / 2, width / 2, height / 4)]
    assert list_images(look)[0].split("/")[3] == ",".join(map(str, box))
    assert open_image(client.get(list_images(look)[0]).data).width == min(700, box[2])
    hint, answer = re.findall("<details.*?</details>", find, re.DOTALL)
    assert (get_text(hint), get_text(answer)) == ("Give me a hint Low down", "Show me the answer A pocket")
    assert [address for address in list_images(find) if "/iiif/" in address] == list_images(answer)
    links = get_links(page)
    assert links["Try the touch version"] == "/play?story=quince-tale&exhibition=quince"
    assert links["A book"] == "https://example.org/"
    assert links["Happy Families"] == "/objects/temp-1?exhibition=quince"
    assert 'data-theme="gallery"' in page
    assert get_text(page).lower().count("stand-in") == 1


def test_inks_are_shown_as_stages_of_a_simulation(client, catalogue, second):
    with catalogue.edit("Ann") as edit:
        edit.save(replace(catalogue.find(Step, title="Look")[0], kind="inks"))
    step = list_steps(client)[0]
    stages = list_images(step)
    assert len(stages) > 1
    assert "simulation" in step
    assert client.get(stages[0]).mimetype == "image/webp"


def test_a_withheld_picture_leaves_its_steps_words(client, catalogue, second):
    service = client.get(f"/api{STORY}").json["steps"][0]["pictures"][0]["iiif"]
    change(catalogue, Scan, {"id": scan_id(service)}, on_web=False)
    for address in (STORY, f"/api{STORY}", f"/iiif{STORY}/manifest.json", "/stories", "/exhibitions/quince"):
        assert service.rpartition("/")[2] not in client.get(address).text
    steps = list_steps(client)
    assert [step.count("<figure") for step in steps] == [0, 1, 0, 0]
    assert get_text(steps[2]).endswith("Find A pocket")


def test_the_json_lists_each_story_and_gives_its_steps(client, second):
    [listed] = (each for each in client.get("/api/stories").json["results"] if each["slug"] == "quince-tale")
    story = client.get(listed["api_url"]).json
    assert get_headings(client.get(listed["url"]).text, 1) == [story["title"]] == ["Quince tale"]
    assert [step["heading"] for step in story["steps"]] == ["Look", "Compare", "Find", "Words"]
    assert client.get(story["manifest"]).json["label"] == {"none": ["Quince tale"]}


def test_an_object_and_a_card_link_to_the_stories_that_show_them(client, second):
    pages = ("temp-1", "temp-1/parts/bun-son", "temp-1/parts/fin-son", "misc-331-1981")
    assert [STORY in client.get(f"/objects/{page}").text for page in pages] == [True, True, False, False]
