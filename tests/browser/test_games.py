"""One visitor against the computer, by touch alone."""

import pytest
from msgspec.structs import replace
from PIL import Image

from exhibit.catalogue.records import Part
from exhibit.gallery.tables.model import HOST
from exhibit.gallery.tables.set_up import SetUp, create_table
from tests.browser.visitor import PHONE, TALL
from tests.support import rescan
from tools.running import free_port, serving

# Keeps every prompt that the screen shows.
WATCH_PROMPTS = """() => {
    window.prompts = [];
    new MutationObserver(() => {
        const now = document.querySelector(".prompt")?.textContent;
        if (now && now !== prompts.at(-1)) prompts.push(now);
    }).observe(document.body, { subtree: true, childList: true });
}"""


def shows_the_true_hand(visitor, table):
    view, _ = table.seen_from(table.held_by(HOST)[0], table.version)
    held = view.hand if getattr(view, "part", 1) == 1 else [card for family in view.laid for card in family]
    shown = visitor.page.locator(".hand > .card").evaluate_all("(all) => all.map((card) => card.ariaLabel)")
    return sorted(shown) == sorted(table.deck.cards[card].title for card in held)


def play_drawing_game(visitor, table_at, shortcut=None):
    def check_the_screen():
        assert visitor.prompt.startswith("Your turn! Take one of")
        assert shows_the_true_hand(visitor, table_at(visitor))
        assert visitor.layout_faults() == []

    headline = visitor.play_to_the_end(check_the_screen, shortcut=shortcut)

    table = table_at(visitor)
    outcome = table.replay()[0].outcome
    loser = table.seats[outcome.loser]
    name = loser.character.capitalize()
    assert headline == ("You lose this time." if loser.is_person else f"You are safe! {name} loses.")
    who = "You are" if loser.is_person else f"{name} is"
    assert visitor.verdict.startswith(f"{who} left with {table.deck.odd_card_name}!")
    assert bool(visitor.page.locator(".confetti i").count()) != loser.is_person
    assert (
        visitor.page.locator(".result .card").last.get_attribute("aria-label")
        == table.deck.cards[outcome.odd_card].title
    )
    assert visitor.layout_faults() == []


def test_a_full_game_of_old_maid_is_played_move_by_move(visitor, table_at):
    visitor.start("Old Maid")
    play_drawing_game(visitor, table_at)


@pytest.mark.parametrize(
    "slug", ["old-maid-standard", "old-maid-colour", "vieux-garcon", "black-peter", "black-peter-standard"]
)
def test_every_other_drawing_game_is_begun_and_finished(deal, table_at, shortcut_at, slug):
    visitor = deal(slug, quick=False)
    play_drawing_game(visitor, table_at, shortcut_at(visitor))


def test_a_full_game_of_happy_families_is_played_through_both_parts(visitor, table_at, seeds):
    def choose_well():
        """Take the hint in part one, as a visitor may, so as to have families for part two."""
        assert visitor.layout_faults() == []
        if visitor.prompt == "Your turn! Choose a family to collect.":
            assert shows_the_true_hand(visitor, table_at(visitor))
            visitor.press("Hint")
            visitor.tap(".asked-players .gold")
        else:
            visitor.choose()

    seeds.append("25")  # a short game, which still has every kind of turn
    visitor.page.evaluate(WATCH_PROMPTS)
    visitor.start("Happy Families", "Full game")
    while visitor.wait_for_turn():
        choose_well()

    said = "\n".join(visitor.page.evaluate("prompts"))
    for moment in (
        *(
            "Everyone puts 3 counters in the pool.",
            "Press “Not at home!”",
            "Give it.",
            "You have all of",
        ),
        *("Most families!", "Part two!", "Choose a family to ask for.", "Every family!"),
    ):
        assert moment in said
    assert "gathered all the families" in visitor.verdict
    counters = table_at(visitor).replay()[0].counters
    assert visitor.page.locator(".result .sitter small").all_inner_texts() == [
        f"{n or 'No'} counters" for n in counters
    ]


@pytest.mark.parametrize(("viewport", "path"), [(TALL, "/kiosk"), (PHONE, "/play")], ids=str)
def test_a_quick_game_is_played_by_choosing_family_member_and_player(
    new_visitor, site, shortcut_at, viewport, path
):
    visitor = new_visitor(viewport).open(site + path)
    visitor.start("Happy Families")
    visitor.wait_for_turn()
    assert visitor.prompt == "Your turn! Choose a family to collect."
    faults = []
    headline = visitor.play_to_the_end(
        lambda: faults.extend(visitor.layout_faults()), shortcut=shortcut_at(visitor)
    )
    assert headline == "You win!" or headline.endswith(" wins this time.")
    assert bool(visitor.page.locator(".confetti i").count()) == (headline == "You win!")
    assert faults + visitor.layout_faults() == []
    visitor.press("Play again")
    visitor.page.locator(".family").first.wait_for()


def test_two_taps_from_home_deal_a_hand_and_home_asks_before_ending_the_game(visitor, table_at):
    visitor.tap(".attract-key")
    visitor.press("Play", within="Old Maid")
    visitor.tap(".company.gold")
    visitor.wait_for_turn()
    assert visitor.page.locator(".hand > .card").count() > 0

    table = table_at(visitor)
    visitor.press("Home")
    visitor.press("Keep playing")
    assert table_at(visitor) == table
    visitor.press("Home")
    visitor.press("End the game")
    visitor.page.locator(".home").wait_for()
    visitor.reload()
    visitor.page.locator(".attract").wait_for()


def test_a_double_tap_plays_one_move(deal, table_at):
    visitor = deal("old-maid")
    visitor.wait_for_turn()
    moves = []
    visitor.page.on("request", lambda request: request.method == "POST" and moves.append(request.url))
    visitor.set_speed(1)
    visitor.double_tap(".offered")
    visitor.set_speed(40)
    visitor.wait_for_turn()
    assert len(moves) == 1
    assert shows_the_true_hand(visitor, table_at(visitor))


def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_choice(deal):
    visitor = deal("happy-families")
    visitor.wait_for_turn()
    visitor.tap(".family")
    visitor.page.locator(".member").first.wait_for()
    visitor.double_tap(".member", then=".asked-players .move")
    assert visitor.prompt.startswith("Who has")


def test_a_stale_screen_catches_up_and_repeats_nothing(deal, table_at, tables):
    visitor = deal("old-maid")
    visitor.wait_for_turn()
    table = table_at(visitor)
    tables.play(tables.visit(visitor.token), table.version, table.replay()[0].legal_moves()[0])
    moved_on = table_at(visitor)

    visitor.choose()
    visitor.wait_for_turn()
    assert table_at(visitor) == moved_on
    assert shows_the_true_hand(visitor, moved_on)
    assert ["409" in error for error in visitor.errors] == [True]
    visitor.errors.clear()


def test_a_reload_in_the_middle_of_a_move_resumes_the_same_game(visitor, table_at):
    visitor.start("Old Maid")
    visitor.wait_for_turn()
    visitor.set_speed(1)
    visitor.choose()
    visitor.page.locator(".spotlight").wait_for()
    before = table_at(visitor)
    visitor.reload()
    visitor.wait_for_turn()
    assert table_at(visitor) == before
    assert shows_the_true_hand(visitor, before)


@pytest.mark.usefixtures("no_pictures")
def test_a_game_waits_calmly_for_the_server_and_goes_on_after_a_restart(new_visitor, data):
    port = free_port()
    with serving(data.root, port) as exhibit:
        token = exhibit.json("/play/tables", {"game": "old-maid"})["token"]
        visitor = new_visitor().sit_down(exhibit.printed["Kiosk"], token)
        visitor.wait_for_turn()
        visitor.page.evaluate(WATCH_PROMPTS)
    visitor.page.locator(".offered").first.dispatch_event("click")
    visitor.page.locator(".offline").wait_for()
    with serving(data.root, port):
        visitor.page.wait_for_function("() => prompts.some((prompt) => prompt.includes('You took'))")
        visitor.wait_for_turn()
    assert sum("You took" in prompt for prompt in visitor.page.evaluate("prompts")) == 1
    assert all("net::ERR_" in error for error in visitor.errors)
    visitor.errors.clear()


def test_faster_hurries_the_action_and_a_dialog_holds_it(visitor):
    rates = """[...new Set(
        document.querySelector(".air")?.getAnimations({ subtree: true }).map((each) => each.playbackRate))]"""
    visitor.set_speed(0.05)
    visitor.start("Old Maid")
    visitor.page.wait_for_function(f"() => String({rates}) === '1'")
    visitor.press("Faster")
    assert visitor.page.evaluate(rates) == [3]
    visitor.press("Help")
    assert visitor.page.locator(".help-picture").count() == 4
    assert visitor.page.evaluate(rates) == [0]
    visitor.press("Got it!")
    assert visitor.page.evaluate(rates) == [3]


def test_a_visitor_who_goes_out_early_can_skip_to_the_result(visitor, decks, seeds):
    def goes_out_early(seed):
        """On the first turn, with a long game left for the others."""
        table = create_table(decks["old-maid"], SetUp("old-maid", ("here", *["computer"] * 5)), seed)
        game, _ = table.replay()
        if len(game.hands[2]) != 1:
            return False
        after = table.play(HOST, table.version, game.legal_moves()[0])
        return after.replay()[0].outcome is not None and len(after.moves) > 15

    seeds.append(next(filter(goes_out_early, map(str, range(5000)))))
    visitor.choose_game("Old Maid")
    visitor.press("Change players")
    for _ in range(3):
        visitor.tap('[data-choice="players-more"]')
    visitor.press("Play")
    visitor.wait_for_turn()
    visitor.set_speed(2)
    visitor.tap(".offered")
    visitor.key("Skip to the result").wait_for()
    visitor.set_speed(0)
    visitor.press("Skip to the result")
    visitor.page.locator(".result").wait_for(state="attached")
    assert visitor.prompt.startswith("You are safe!")


def test_a_renamed_and_rescanned_card_is_in_the_next_game_with_its_label(visitor, catalogue, data, tmp_path):
    Image.new("RGB", (600, 900), "blue").save(tmp_path / "real.png")
    visitor.tap(".attract-key")
    with catalogue.edit("Ann") as edit:
        cards = catalogue.find(
            Part, object_id=catalogue.find(Part, slug="old-maid")[0].object_id, kind="card"
        )
        for card in cards:
            edit.save(replace(card, title=f"<i>{card.title}</i>"))
    for card in cards:
        scan = rescan(data, catalogue, card, tmp_path / "real.png")

    visitor.start("Old Maid")
    visitor.wait_for_turn()
    captions = visitor.page.locator(".hand-caption").all_inner_texts()
    assert captions
    assert all(caption.startswith("<i>") for caption in captions)
    shapes = visitor.page.locator(".hand img").evaluate_all(
        "(all) => all.map((i) => [i.naturalWidth, i.naturalHeight])"
    )
    assert {width / height for width, height in shapes} == {scan.width / scan.height}


def test_a_link_to_one_game_opens_that_game_and_a_reload_then_resumes_it(new_visitor, site, table_at):
    visitor = new_visitor()
    for slug in ("old-maid", "happy-families"):
        visitor.open(f"{site}/play?game={slug}").press("Just me")
        visitor.wait_for_turn()
    visitor.reload()
    visitor.wait_for_turn()
    assert table_at(visitor).deck.game.slug == "happy-families"


def test_what_a_child_would_try_works_too(visitor, table_at):
    visitor.tap(".attract-key")
    visitor.tap(".panel:last-child .fan")
    visitor.press("Just me")
    for target in (".family:has(i:not(.lit) ~ i:not(.lit))", ".member"):
        visitor.tap(target)
    visitor.page.locator(".asked-players").wait_for()
    visitor.tap(".player")
    visitor.wait_for_turn()
    assert table_at(visitor).moves[0].seat == 2

    visitor.press("Home")
    visitor.press("End the game")
    visitor.start("Old Maid")
    visitor.wait_for_turn()
    visitor.drag(".offered", by=400)
    visitor.wait_for_turn()
    assert table_at(visitor).moves != ()
