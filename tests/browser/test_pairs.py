"""Pairs: one tap from its tile, by touch, by keys and speech, and on phones."""

import re

import pytest

from tests.browser.keypad_user import KeypadUser
from tests.browser.visitor import PHONE, TALL

# Keeps the address of every picture that the page asks for, in order, whether or not it is cached.
NOTE_PICTURES = """window.asked = new Set();
const { get, set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
Object.defineProperty(HTMLImageElement.prototype, "src", {
    get, set(url) { asked.add(url); set.call(this, url); },
});"""


def list_pairs(table):
    """The places of each pair that is left, by the server's own record."""
    game, places = table.replay()[0], {}
    for place in game.remaining:
        places.setdefault(game.sets[game.grid[place]], []).append(place)
    return list(places.values())


def turn(visitor, *places):
    for place in places:
        visitor.wait_for_turn()
        with visitor.page.expect_response("**/moves*"):
            visitor.tap(visitor.page.locator(".laid-card").nth(place))


def list_faces(visitor, within):
    faces = visitor.page.locator(f"{within} .card:not(.back)")
    return faces.evaluate_all("(all) => all.map((card) => card.ariaLabel)")


def test_one_tap_deals_and_a_child_plays_alone_to_the_end(visitor, table_at):
    visitor.choose_game("Happy Families", "Family Pairs")
    visitor.wait_for_turn()
    table = table_at(visitor)
    pairs, grid = list_pairs(table), table.replay()[0].grid
    assert (len(table.seats), len(pairs), visitor.layout_faults()) == (1, 6, [])

    turn(visitor, pairs[0][0])
    visitor.wait_for_turn()
    first = table.deck.cards[grid[pairs[0][0]]]
    family = [card.title for card in table.deck.cards if card.set == first.set and card != first]
    assert (list_faces(visitor, ".laid-grid"), list_faces(visitor, ".clue")) == ([first.title], family)
    turn(visitor, pairs[1][0])
    visitor.wait_for_turn()
    assert list_faces(visitor, ".board") == []

    turn(visitor, pairs[0][0])
    visitor.reload()
    visitor.press("Hint")
    visitor.page.locator(".laid-card.gold").wait_for()
    assert list_faces(visitor, ".laid-grid") == [first.title]
    turn(visitor, pairs[0][1], *(place for pair in pairs[1:] for place in pair))
    assert not visitor.wait_for_turn()
    assert (visitor.prompt, visitor.layout_faults()) == ("Every pair found in 7 turns!", [])
    visitor.press("Players")
    visitor.key("Together here").wait_for()


def test_a_link_deals_at_once_and_large_text_keeps_the_clue(new_visitor, site):
    visitor = new_visitor(PHONE).open(f"{site}/play?game=happy-families-pairs")
    visitor.wait_for_turn()
    visitor.prefer("Large text")
    turn(visitor, 0)
    visitor.page.locator(".clue .card").first.wait_for()
    assert visitor.layout_faults() == []


def test_a_tap_while_a_card_is_turning_counts_and_the_pair_is_shown_with_its_line(deal, client, table_at):
    visitor = deal("old-maid-pairs", sitters=["here"])
    visitor.wait_for_turn()
    first, second = list_pairs(table_at(visitor))[0]
    visitor.set_speed(0)
    turn(visitor, first)
    visitor.tap(visitor.page.locator(".laid-card").nth(second))
    visitor.page.evaluate(
        """new MutationObserver(() => { window.line ??= document.querySelector(".made-set p")?.textContent })
            .observe(document.body, { subtree: true, childList: true })"""
    )
    visitor.set_speed(40)
    visitor.page.locator(".finder", has_text="1 pair").wait_for()
    deck = client.get(f"/play/tables/{visitor.token}/deck").json
    card = table_at(visitor).replay()[0].grid[first]
    assert visitor.page.evaluate("line") == deck["setLines"][deck["cards"][card]["set"]] != ""


def test_two_deals_look_the_same_and_fetch_the_same_pictures(new_visitor, deal, table_at, seeds):
    seeds.extend(["one deal", "another"])
    pages, fetched, grids = [], [], []
    for _ in range(2):
        visitor = new_visitor(PHONE)
        visitor.page.add_init_script(NOTE_PICTURES)
        deal("happy-families-pairs", visitor, sitters=["here"]).wait_for_turn()
        visitor.page.wait_for_function("() => !document.querySelector('.laid-grid .card:not(.pictured)')")
        # A picture that is already cached gets its class sooner, and so earlier in the list.
        pages.append(visitor.page.locator(".laid-grid").inner_html().replace(" pictured", ""))
        fetched.append([url for url in visitor.page.evaluate("[...asked]") if url.endswith(".webp")])
        grids.append(set(table_at(visitor).replay()[0].grid))
    assert grids[0] != grids[1]
    assert pages[0] == pages[1]
    assert fetched[0] == fetched[1]
    assert len(fetched[0]) == 49  # every face in the pack, and one back


def test_a_whole_game_is_played_by_keys_and_speech(new_visitor, kiosk):
    user = KeypadUser(new_visitor(), kiosk)
    user.press("Enter", "Play")
    user.choose("Sports Pairs", "^Card 1$")
    known = {}

    def turn_over(place):
        said = user.choose(f"Card {place}$", r"^Card \d+$|^Play again")
        [known[place]] = {m[1] for line in said if (m := re.match(f"Card {place}: (.+)", line))}

    for place in range(1, 13):
        turn_over(place)
    for name in dict.fromkeys(known.values()):
        if f"You have a pair: {name}!" not in user.heard:
            for place in [place for place in known if known[place] == name]:
                turn_over(place)
    assert any(line.startswith("Every pair found in") for line in user.heard)


def test_a_phone_and_a_kiosk_see_the_same_cards_and_share_a_tie(new_visitor, deal, client, table_at):
    host = deal("black-peter-pairs", new_visitor(TALL), sitters=["here", "invited"])
    invitation = client.get(f"/play/tables/{host.token}").json["invitation"]
    guest = new_visitor(PHONE).open(invitation)
    host.wait_for_turn()
    pairs = list_pairs(table_at(host))
    turn(host, *pairs[0], *pairs[1], *pairs[2], pairs[3][0])
    guest.page.locator(".finder", has_text="3 pairs").wait_for()
    guest.page.locator(".clue .card").wait_for()
    host.wait_for_turn()
    assert list_faces(guest, ".laid-grid") == list_faces(host, ".laid-grid") != []
    assert host.layout_faults() == guest.layout_faults() == []
    turn(host, pairs[4][0])
    turn(guest, *pairs[3], *pairs[4], *pairs[5])
    assert not guest.wait_for_turn()
    assert guest.prompt == "You share the win with Kit!"


@pytest.mark.parametrize(("viewport", "choices"), [(PHONE, []), (TALL, ["Large text", "Low reach"])])
def test_a_full_game_for_four_fits(new_visitor, deal, viewport, choices):
    visitor = deal("old-maid-pairs", new_visitor(viewport), sitters=["here"] * 4, quick=False)
    if choices:
        visitor.prefer(*choices)
    turn(visitor, 0)
    visitor.wait_for_turn()
    assert (visitor.page.locator(".laid-card").count(), visitor.layout_faults()) == (34, [])
