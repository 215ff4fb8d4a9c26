"""Several people at one table: on one screen, on their phones, and by a link."""

from exhibit.gallery.tables.service import SILENCE_SECONDS
from tests.browser.visitor import PHONE, SIDEWAYS

# The count is stored, so that it outlasts a reload.
WATCH_FOR_HANDS_DURING_ASKS = """new MutationObserver(() => {
    if (!document.querySelector(".bubble")) return;
    const cards = document.querySelectorAll(".hand > .card").length;
    sessionStorage.mostCardsDuringAsks = Math.max(cards, sessionStorage.mostCardsDuringAsks ?? 0);
}).observe(document, { subtree: true, childList: true });"""


def set_up_for_two(visitor, game, company="Together here"):
    visitor.choose_game(game)
    visitor.press(company)


def cards_in_view(visitor):
    return set(
        visitor.page.locator(".hand > .card").evaluate_all("(all) => all.map((card) => card.ariaLabel)")
    )


def play_together(players, shortcut, watchers=()):
    """Finish the game. The screens play each seat's first turn, each kind of move, and the last turn."""
    behind = set()
    while any(shortcut.is_turn_of(player.token) for player in players):
        if shortcut.skip_repeated_turns():
            behind = set(players)
        [mover] = [player for player in players if shortcut.is_turn_of(player.token)]
        if mover in behind:
            behind.remove(mover)
            mover.reload()
        mover.make_move()
        assert all(cards_in_view(watcher) == set() for watcher in watchers)
    for screen in (*players, *watchers):
        screen.page.locator(".result").wait_for()


def test_a_curtain_hides_each_hand_until_its_owner_asks(new_visitor, kiosk, table_at, shortcut_at):
    visitor = new_visitor()
    visitor.page.add_init_script(WATCH_FOR_HANDS_DURING_ASKS)
    set_up_for_two(visitor.open(kiosk), "Happy Families")
    looked = []

    def check_the_screen():
        table = table_at(visitor)
        game, _ = table.replay()
        if visitor.page.locator(".curtain").count():
            looked.append(table.seats[game.turn].character.capitalize())
            assert visitor.prompt.startswith(looked[-1])
            assert cards_in_view(visitor) == set()
        elif game.part == 1:
            assert table.seats[game.turn].character.capitalize() == looked[-1]
            assert cards_in_view(visitor) == {table.deck.cards[card].title for card in game.hands[game.turn]}

    headline = visitor.play_to_the_end(check_the_screen, with_hints=True, shortcut=shortcut_at(visitor))
    table = table_at(visitor)
    winner = table.seats[table.replay()[0].outcome.winner].character.capitalize()
    assert headline == f"{winner} wins!"
    assert visitor.page.evaluate("sessionStorage.mostCardsDuringAsks") == "0"
    assert set(looked) == {"Kit", "Sam"}


def test_a_kiosk_shows_the_table_while_two_phones_hold_the_hands(visitor, new_visitor, table_at, shortcut_at):
    set_up_for_two(visitor, "Happy Families", "On our phones")
    link = visitor.page.locator(".address").inner_text()
    visitor.page.wait_for_function("() => document.querySelector('.invitation img').naturalWidth > 0")
    first = new_visitor(PHONE).open(link)
    visitor.page.get_by_text("Joined").wait_for()
    first.page.locator("main").get_by_text("You are Kit!").wait_for()
    assert visitor.layout_faults() + first.layout_faults() == []

    second = new_visitor(SIDEWAYS).open(link)
    assert second.page.locator(".own-seat:has([data-character=sam])").inner_text() == "You are Sam!"
    first.wait_for_turn()
    visitor.page.get_by_text("Waiting for Kit").wait_for()
    hand = cards_in_view(first)
    first.reload()
    first.wait_for_turn()
    assert cards_in_view(first) == hand
    assert hand.isdisjoint(cards_in_view(second))
    assert visitor.layout_faults() == []

    play_together([first, second], shortcut_at(visitor), watchers=[visitor])
    table = table_at(visitor)
    assert visitor.prompt.startswith(table.seats[table.replay()[0].outcome.winner].character.capitalize())
    assert visitor.layout_faults() + first.layout_faults() + second.layout_faults() == []

    visitor.press("Play again")
    first.page.locator(".family").first.wait_for()
    second.page.locator("main").get_by_text("Waiting for Kit").wait_for()


def test_a_curtain_game_of_drawing_shows_each_hand_only_on_its_turn(visitor, table_at, shortcut_at):
    def check_the_screen():
        table = table_at(visitor)
        game, _ = table.replay()
        own = {table.deck.cards[card].title for card in game.hands[game.turn]}
        assert cards_in_view(visitor) == (set() if visitor.page.locator(".curtain").count() else own)

    set_up_for_two(visitor, "Old Maid")
    headline = visitor.play_to_the_end(check_the_screen, shortcut=shortcut_at(visitor))
    assert headline.endswith(" loses this time.")
    assert " is left with the Old Maid!" in visitor.verdict
    assert "You" not in visitor.page.locator(".result").inner_text()


def test_a_link_invites_a_friend_and_a_computer_covers_while_their_phone_sleeps(
    new_visitor, site, clock, shortcut_at
):
    host = new_visitor().open(f"{site}/play")
    set_up_for_two(host, "Old Maid", "On our phones")
    link = host.page.locator(".address").inner_text()
    friend = new_visitor(PHONE).open(link)
    host.wait_for_turn()
    friend.page.locator("main").get_by_text("Waiting for Kit").wait_for()

    latecomer = new_visitor(PHONE).open(link)
    latecomer.page.get_by_text("Every seat at this table has been taken.").wait_for()
    latecomer.errors.clear()

    friend.page.goto("about:blank")
    host.choose()
    host.page.locator("main").get_by_text("Waiting for Sam").wait_for()
    clock.now += SILENCE_SECONDS + 1
    host.page.locator("main").get_by_text("Sam (away)").wait_for()
    friend.open(link)
    host.page.locator("main").get_by_text("Sam (away)").wait_for(state="detached")
    play_together([host, friend], shortcut_at(host))
    assert "left with the Old Maid" in friend.verdict


def test_the_kiosk_does_not_reset_under_a_game_on_phones(new_visitor, kiosk):
    screen = new_visitor(fake_clock=True)
    set_up_for_two(screen.open(kiosk), "Old Maid", "On our phones")
    link = screen.page.locator(".address").inner_text()
    phones = [new_visitor(PHONE).open(link) for _ in range(2)]
    screen.page.get_by_text("Waiting for Kit").wait_for()
    screen.touch(900, 900)
    screen.page.clock.fast_forward(200_000)
    assert screen.page.locator(".sheet").count() == 0

    screen.page.clock.fast_forward(101_000)
    screen.page.get_by_text("Are you still there?").wait_for()
    phones[0].wait_for_turn()
    phones[0].choose()
    screen.page.locator(".sheet").wait_for(state="detached")
    screen.page.clock.fast_forward(30_000)
    assert screen.page.locator(".board").count() == 1
