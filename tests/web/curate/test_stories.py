"""The story editor as it works without script, and its place among the desk's other pages."""

import re
from html import unescape

import pytest

from exhibit.catalogue.records import (
    Entry,
    Exhibition,
    MuseumObject,
    Part,
    Placement,
    Scan,
    Step,
    Story,
    Translation,
)
from exhibit.errors import ExhibitError
from exhibit.gallery.exhibitions import list_public_stories
from exhibit.web.curate.stories.detail_text import format_box, parse_box
from tests.curator_client import PASSWORD
from tests.support import change

CHANGED_PICTURE = "its picture was replaced or recropped"


def list_keys(page):
    return page.button("Save")["owner"][1].getlist("step")[:-1]  # the last is the script's template


def fill(key, **values):
    return {f"step-{key}-{name}": value for name, value in values.items()}


@pytest.fixture
def page(curator):
    """The editor of a published story whose steps are A, B and C."""
    page = curator.open("/curate/stories/new")
    page = curator.press(page, "Search", title="A tale", **{"picker-query": "baker"})
    typed = {}
    for card, title in (("Mr. Bun", "A"), ("Mrs. Bun", "B"), ("Miss Bun", "C")):
        page = curator.press(page, card, **typed)
        typed = fill(list_keys(page)[-1], title=title, box1="10 20 30 40")
    return curator.press(page, "Publish", **typed)


@pytest.fixture
def read_steps(catalogue, page):
    story = catalogue.find(Story, title="A tale")[0]
    return lambda: catalogue.find(Step, story_id=story.id)


def list_titles(steps):
    return "".join(step.title for step in steps)


@pytest.mark.parametrize("text", ["10, 20, 30.5, 40", " 10% 20% 30.5% 40% ", "10;20;30.50;40."])
def test_a_typed_box_is_read_however_it_is_punctuated(text):
    assert parse_box(text) == (0.1, 0.2, 0.305, 0.4)
    assert format_box(parse_box(text)) == "10, 20, 30.5, 40"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 2 3", "four"),
        ("-1 2 3 4", "four"),
        ("nan 1 1 1", "four"),
        ("1 1 0 1", "than 0"),
        ("60 0 41 1", "off"),
    ],
)
def test_a_bad_box_is_refused_with_its_cause(text, cause):
    with pytest.raises(ExhibitError, match=cause):
        parse_box(text)


def test_saving_any_story_untouched_changes_nothing(curator, catalogue, page):
    before = catalogue.latest_revision()
    for story in catalogue.find(Story):
        assert "Saved." in curator.press(curator.open(f"/curate/stories/{story.id}"), "Save").text
    assert catalogue.latest_revision() == before


def test_a_form_sent_twice_adds_its_story_and_steps_once(curator, catalogue, page, read_steps):
    curator.repeat()
    address, fields = curator.last_post
    fields["summary"] = "A second thought"
    assert "adds the story twice" in curator.post(address, fields).text
    page = curator.press(page, "Mr. Bun")
    curator.press(page, "Save")
    assert "adds its new steps twice" in curator.press(page, "Save", summary="Again").text
    assert (len(catalogue.find(Story, title="A tale")), list_titles(read_steps())) == (1, "ABCMr. Bun")


def test_errors_and_a_lapsed_sign_in_lose_nothing(curator, page, read_steps):
    page = curator.press(page, "Add a step with no picture")
    first, *_, new = list_keys(page)
    page = curator.press(
        page, "Save", **fill(new, text="<b>Kept</b>"), **fill(first, box1="x", hint="h" * 501)
    )
    assert page.status == 422
    for message in ("Step 4, Heading: Fill this in", "Step 1, Box: Give four", "can have 500 characters"):
        assert message in page.text
    with curator.client.session_transaction("/curate") as session:
        session["token"] = ""
    held = curator.press(page, "Save", **fill(new, title="D"), **fill(first, box1="", hint=""))
    curator.press(curator.press(held, "Sign in", name="Head Curator", password=PASSWORD), "Save")
    assert (list_titles(read_steps()), read_steps()[-1].text) == ("ABCD", "<b>Kept</b>")


def test_a_step_that_lacks_something_is_saved_but_not_published(curator, catalogue, page):
    page = curator.press(page, "Withdraw")
    a, b, c = list_keys(page)
    typed = fill(a, kind="compare") | fill(b, kind="find", box1="") | fill(c, kind="inks", picture1="")
    page = curator.press(page, "Publish", **typed)
    for lack in ("1: Choose two", "2: Draw a box", "2: Write the question", "3: Choose the picture to print"):
        assert f"Step {lack}" in page.text
    assert catalogue.find(Story, title="A tale")[0].status == "draft"


def test_the_editor_says_why_visitors_cannot_see_a_story(curator, catalogue, page):
    with catalogue.edit("A curator") as edit:
        coming = edit.save(Exhibition(title="Later", status="public", first_day="2999-05-01"))
    new = curator.open(f"/curate/stories/new?exhibition={coming.id}")
    assert new.button("Save")["owner"][1].getlist("exhibition_ids") == [str(coming.id)]
    assert list_public_stories(catalogue, title="A tale")
    page = curator.press(page, "Save", exhibition_ids=None)
    assert "It is in no exhibition" in page.text
    page = curator.press(page, "Save", exhibition_ids=str(coming.id))
    assert "“Later” opens on 1 May 2999" in curator.open("/curate/stories").text
    assert not list_public_stories(catalogue, title="A tale")
    change(catalogue, MuseumObject, {"number": "TEMP.1"}, status="draft")
    assert "Steps 1, 2 and 3: a picture is from a draft object" in curator.open(page.address).text
    page = curator.press(curator.press(page, "Delete"), "Undelete")
    assert "It is a draft" in page.text


def test_the_cover_and_objects_are_chosen_in_the_picker(curator, catalogue, page):
    page = curator.press(curator.press(page, "Add a card to the cover"), "Master Bun")
    page = curator.press(curator.press(page, "Add an object"), "Old Maid")
    page = curator.press(page, "Save")
    story = catalogue.find(Story, title="A tale")[0]
    assert [catalogue.get(Part, each).title for each in story.cover] == ["Master Bun"]
    assert [catalogue.get(MuseumObject, each).number for each in story.object_ids] == ["MISC.331-1981"]
    curator.press(curator.press(page, "Take off: Master Bun"), "Save")
    assert catalogue.get(Story, story.id).cover == ()


def test_two_curators_changes_are_both_kept(curator, colleague, catalogue, page, read_steps):
    a, b, c = list_keys(page)
    theirs = colleague.press(colleague.open(page.address), "Master Bun")
    colleague.press(theirs, "Save", exhibition_ids=None, **fill(c, position="0"), **fill(a, text="Theirs"))
    page = curator.press(page, "Mr. Bun")
    curator.press(page, "Save", **fill(a, title="a"), **fill(b, removed="y"))
    assert (list_titles(read_steps()), read_steps()[1].text) == ("CaMaster BunMr. Bun", "Theirs")
    assert not catalogue.find(Entry, story_id=read_steps()[0].story_id)


@pytest.mark.parametrize(
    ("theirs", "mine", "question", "kept"),
    [
        ({"position": "0"}, {"position": "9"}, "Order of the steps", {"mine": "ACB", "theirs": "BAC"}),
        ({"removed": "y"}, {"title": "b"}, "as you changed it", {"mine": "AbC", "theirs": "AC"}),
        ({"title": "b"}, {"removed": "y"}, "as they changed it", {"mine": "AC", "theirs": "AbC"}),
    ],
)
@pytest.mark.parametrize("side", ["mine", "theirs"])
def test_a_clash_over_a_step_becomes_a_choice(
    curator, colleague, page, read_steps, theirs, mine, question, kept, side
):
    key = list_keys(page)[1]
    colleague.press(colleague.open(page.address), "Save", **fill(key, **theirs))
    clash = curator.press(page, "Save", **fill(key, **mine))
    assert (clash.status, question in clash.text) == (409, True)
    curator.choose(clash, side)
    assert list_titles(read_steps()) == kept[side]


def test_boxes_are_put_in_words_in_a_clash_and_in_the_history(curator, colleague, page, read_steps):
    key = list_keys(page)[0]
    colleague.press(colleague.open(page.address), "Save", **fill(key, box1=""))
    clash = curator.press(page, "Save", **fill(key, box1="1 2 3 4"))
    words = "a box 3% wide and 4% high, 1% from the left and 2% from the top"
    assert words in clash.text
    curator.choose(clash, "mine")
    history = curator.open(f"/curate/stories/{read_steps()[0].story_id}/history")
    assert re.search(rf"Mr. Bun, in Happy Families \(front, version \w+\): {words}", history.text)
    curator.press(history, "Undo this save")
    assert read_steps()[0].details[0].region is None


def test_a_changed_picture_stays_on_the_to_do_list_until_it_is_confirmed(
    curator, catalogue, page, read_steps
):
    placements = [catalogue.find(Placement, part_id=step.details[0].part_id)[0] for step in read_steps()]
    change(catalogue, Scan, {"id": placements[0].scan_id}, rotation=180)
    change(catalogue, Scan, {"id": placements[1].scan_id}, withheld=True)
    change(catalogue, Placement, {"id": placements[2].id}, deleted=True)
    dashboard = curator.open("/curate")
    for note in (
        f"1 of “A tale”: {CHANGED_PICTURE}",
        "2 of “A tale”: its picture is withheld",
        "been removed",
    ):
        assert note in dashboard.text
    address = unescape(re.search(r'href="([^"#]+)#step-\d+">A<', dashboard.html)[1])
    page = curator.press(curator.open(address), "Save", **fill(list_keys(page)[0], text="New words"))
    assert f"1 of “A tale”: {CHANGED_PICTURE}" in curator.open("/curate").text
    curator.press(curator.press(page, "It is still right"), "Save")
    assert "1 of “A tale”" not in curator.open("/curate").text
    assert read_steps()[0].details[0].region == (0.1, 0.2, 0.3, 0.4)


def test_the_dashboard_lists_outdated_translations_and_recent_stories(curator, catalogue, page, read_steps):
    step = read_steps()[0]
    with catalogue.edit("A curator") as edit:
        where = {"record_table": "steps", "record_id": step.id, "field": "title"}
        edit.save(Translation(**where, language="fr", english="A", text="Un"))
    assert "1 translation" not in curator.open("/curate").text
    curator.press(page, "Save", **fill(step.id, title="One"))
    dashboard = curator.open("/curate").text
    assert re.search("A tale ?Story: 1 translation", dashboard)
    assert "Lately A tale Story Head Curator" in dashboard


def test_the_translations_page_numbers_the_steps_in_their_order(curator, catalogue):
    [step] = catalogue.find(Step, title="Children at play")
    with catalogue.edit("A curator") as edit:
        edit.save(Step(story_id=step.story_id, position=99, title="Last"))
    change(catalogue, Step, {"id": step.id}, deleted=True)
    text = curator.open(f"/curate/stories/{step.story_id}/translations").text
    numbered = re.findall(r"Step (\d) ?Heading ?: (\w+)", text)
    assert numbered == list(zip("12345", ("Summer", "Guard", "The", "Turn", "Last"), strict=True))


def test_a_steps_words_have_one_name_on_every_page(curator, catalogue):
    step = catalogue.find(Step)[0]
    address = f"/curate/stories/{step.story_id}"
    page = curator.open(address)
    page = curator.press(page, "Save", **fill(list_keys(page)[0], text="New words."))
    assert f"outdates the French and German for the words of “{step.title}”" in page.text
    assert "Words" in curator.open(f"{address}/history").text
    assert ">Heading<" in curator.open(f"{address}/translations").html
