from playwright.sync_api import expect

from exhibit.catalogue.records import Part, Step, Story
from exhibit.gallery.exhibitions import list_public_stories
from tests.browser.page_checks import find_axe_violations

MOST_ACTIONS = 25
WORDS = "Look closely at this card, and tell the person beside you what you can see. "
COUNT_ACTIONS = """
const count = () => (sessionStorage.actions = Number(sessionStorage.actions ?? 0) + 1);
const filled = new WeakSet();
addEventListener("pointerdown", count, true);
addEventListener("beforeinput", ({ target }) => filled.has(target) || (filled.add(target), count()), true);
"""


def get_open_step(desk):
    return desk.locator(".step:has(details[open])")


def add_step(desk, card):
    steps = desk.locator(".step")
    count = steps.count()
    desk.locator(".picker-picture", has_text=card).first.click()
    expect(steps).to_have_count(count + 1)
    expect(steps.last.locator("details")).to_have_attribute("open", "")
    return steps.nth(count)


def drag(desk, step, start, end):
    canvas = step.locator(".canvas").first
    canvas.scroll_into_view_if_needed()
    area = canvas.bounding_box()
    points = [(area["x"] + x * area["width"], area["y"] + y * area["height"]) for x, y in (start, end)]
    desk.mouse.move(*points[0])
    desk.mouse.down()
    desk.mouse.move(*points[1], steps=2)
    desk.mouse.up()


def test_a_story_with_every_kind_of_step_is_published_in_25_actions(desk, catalogue):
    desk.goto("/curate/stories")
    desk.evaluate(f"() => {{ {COUNT_ACTIONS} }}")
    desk.get_by_role("link", name="New story").click()
    desk.wait_for_load_state()
    desk.evaluate(f"() => {{ {COUNT_ACTIONS} }}")
    desk.get_by_label("Title").fill("Bread and buns")
    desk.get_by_label("Search for an object").fill("baker")
    expect(desk.locator(".picker-picture").first).to_contain_text("Bun")
    for card in ("Mr. Bun", "Mrs. Bun"):
        step = add_step(desk, card)
        drag(desk, step, (0.2, 0.1), (0.8, 0.5))
        step.get_by_label("Words").fill(WORDS)
    step = add_step(desk, "Master Bun")
    step.get_by_label("Compare").check()
    step.get_by_role("button", name="Choose the second picture").click()
    desk.get_by_role("dialog").get_by_role("button", name="Miss Bun").click()
    expect(step.locator(".canvas")).to_have_count(2)
    step.get_by_label("Words").fill("Are they alike?")
    step = add_step(desk, "Mr. Bun")
    step.get_by_label("Find it").check()
    expect(step).to_contain_text("Draw a box round the thing to find. Write the question.")
    drag(desk, step, (0.6, 0.6), (0.3, 0.4))
    for label, text in (("Words", "Where is the loaf?"), ("Hint", "Look low."), ("Answer", "There it is.")):
        step.get_by_label(label).fill(text)
    step = add_step(desk, "Miss Bun")
    step.get_by_label("Inks").check()
    step.get_by_label("Words").fill("Print it yourself.")
    desk.get_by_role("button", name="Publish").click()
    expect(desk.locator(".standing")).to_contain_text("Visitors can see it in")

    assert 20 < int(desk.evaluate("sessionStorage.actions")) <= MOST_ACTIONS
    [story] = list_public_stories(catalogue, title="Bread and buns")
    steps = catalogue.find(Step, story_id=story.id)
    assert [step.kind for step in steps] == ["look", "look", "compare", "find", "inks"]
    assert [round(share, 1) for share in steps[3].details[0].region] == [0.3, 0.4, 0.3, 0.2]
    assert catalogue.get(Part, steps[2].details[1].part_id).title.startswith("Miss Bun")


def test_the_preview_follows_the_words_and_says_when_they_will_not_fit(desk, catalogue):
    story = catalogue.find(Story)[0]
    desk.goto(f"/curate/stories/{story.id}")
    desk.locator(".step[data-fits]").first.wait_for()  # two kiosks must load
    expect(desk.locator(".step[data-fits=true]")).to_have_count(len(catalogue.find(Step, story_id=story.id)))
    pages_visited, step = desk.evaluate("history.length"), get_open_step(desk)
    step.get_by_label("Words").fill(WORDS * 20)
    expect(step.locator(".fit")).to_contain_text("will not fit on a wide or a tall screen")
    for shape in ("wide", "tall"):
        stage = desk.frame_locator(f"[data-shape={shape}] iframe").locator("#stage")
        expect(stage).to_have_attribute("data-layout", shape)
        expect(stage).to_contain_text(WORDS)
    assert desk.evaluate("history.length") == pages_visited


def test_keys_make_a_story_and_back_brings_unsaved_steps_back(desk, catalogue):
    desk.on("dialog", lambda dialog: dialog.accept())
    desk.goto("/curate/stories/new")
    desk.get_by_label("Title").fill("By keys")
    add_step(desk, "").get_by_label("Heading").fill("Second")
    add_step(desk, "").get_by_label("Heading").fill("Unwanted")
    desk.locator(".picker-picture").first.press("ArrowRight")
    desk.keyboard.press("Enter")
    expect(desk.locator(".step").nth(2).locator(".canvas")).to_be_focused()
    for key in ("ArrowDown", "ArrowRight", "Shift+ArrowUp"):
        desk.keyboard.press(key)
    get_open_step(desk).get_by_label("Heading").fill("First")
    desk.get_by_role("button", name="Remove: Unwanted").click()
    desk.get_by_role("button", name="Up: First").press("Enter")
    assert find_axe_violations(desk) == []

    desk.get_by_role("link", name="Objects", exact=True).click()
    desk.go_back()
    expect(desk.locator(".step:not(.removed) .step-name b")).to_have_text(["First", "Second"])
    desk.get_by_role("button", name="Save and try it").click()
    desk.wait_for_url("**/trial?story=by-keys")
    desk.go_back()
    expect(desk.locator(".step-name b")).to_have_text(["First", "Second"])
    expect(desk.locator(".standing")).to_contain_text("It is a draft")
    first, second = catalogue.find(Step, story_id=catalogue.find(Story, title="By keys")[0].id)
    assert (first.title, first.details[0].region) == ("First", (0.26, 0.25, 0.5, 0.49))
    assert (second.title, second.details[0].region) == ("Second", None)
