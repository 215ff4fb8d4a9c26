"""No reply reveals who holds a hidden card, or where it lies in a fan.

The strongest proof is to hide the cards differently and find every byte of every reply the same.
That covers names, picture addresses, ids and order at once.
"""

import random

import pytest

from exhibit.gallery.tables import replay
from exhibit.games import hands
from exhibit.games.base import Move
from exhibit.games.old_maid import game as old_maid
from exhibit.games.rng import shuffle
from tests.web.player import Player


def rig_deal(monkeypatch, swap):
    """Exchange two cards, wherever in the pack the shuffle leaves them."""
    exchanged = {swap[0]: swap[1], swap[1]: swap[0]}
    monkeypatch.setattr(hands, "shuffle", lambda *how: [exchanged.get(card, card) for card in shuffle(*how)])
    monkeypatch.setattr(replay, "_progress", replay._Progress)  # the same seed now deals differently


def true_game(tables, player):
    return tables.read(tables.visit(player.token)).table.replay()[0]


def everything_sent(response):
    return response.status_code, [pair for pair in response.headers if pair[0] != "Date"], response.data


def cards_named(reply):
    view = reply["view"]
    in_steps = [card for step in reply["steps"] for card in step["cards"]]
    return {*view["hand"], *view["wanted"], *(card for laid in view["laid"] for card in laid), *in_steps}


@pytest.mark.parametrize("game", ["old-maid", "happy-families"])
def test_the_deck_that_a_screen_gets_is_the_same_for_every_deal(client, game):
    decks = [Player.deal(client, game, quick=False).look().json["deck"] for _ in range(5)]
    assert all(deck == client.get(f"/play/games/{game}").json["deck"] for deck in decks)


@pytest.mark.parametrize("game", ["old-maid", "black-peter-standard", "happy-families"])
def test_moving_hidden_cards_between_opponents_changes_no_byte(client, tables, seeds, monkeypatch, game):
    whim, compared = random.Random(1), 0
    for seed in map(str, range(400)):
        monkeypatch.undo()
        seeds += [seed, seed]
        honest = Player.deal(client, game, sitters=["here", "computer", "computer", "computer"])
        seen, real = honest.look(since=0), true_game(tables, honest)
        expected = [everything_sent(seen), everything_sent(client.get(f"{honest.address}/hint"))]
        one, other = whim.sample([seat for seat in range(4) if seat != seen.json["you"]], 2)
        # A computer that has drawn before the first person's turn would draw a different card.
        has_drawn = any(step["code"] == "drew" for step in seen.json["steps"])
        if has_drawn or not (real.hands[one] and real.hands[other]):
            seeds.clear()
            continue

        rig_deal(monkeypatch, (whim.choice(real.hands[one]), whim.choice(real.hands[other])))
        rigged = Player.deal(client, game, sitters=["here", "computer", "computer", "computer"])
        moved, you = true_game(tables, rigged).hands, seen.json["you"]
        assert moved != real.hands
        # A swap that makes a pair or a family changes what is laid down, or has a race dealt again.
        if [*map(len, moved), moved[you]] == [*map(len, real.hands), real.hands[you]]:
            sent = [
                everything_sent(rigged.look(since=0)),
                everything_sent(client.get(f"{rigged.address}/hint")),
            ]
            assert sent == expected
            compared += 1
        if compared == 12:
            break
    assert compared == 12


def test_the_order_of_a_fan_changes_no_byte_at_any_turn(client, tables, monkeypatch):
    player = Player.deal(client, "old-maid")
    turns = 0
    while (reply := player.look().json)["view"]["moves"]:
        honest = everything_sent(player.look(since=0))
        game = true_game(tables, player)
        this_fan = f"/fan/{game.draws}"

        def reversed_now(cards, seed, this_fan=this_fan):
            return shuffle(cards, seed)[:: -1 if seed.endswith(this_fan) else 1]

        drawn = game.apply(Move("draw", 0))[1][0].cards
        with monkeypatch.context() as patch:
            patch.setattr(old_maid, "shuffle", reversed_now)
            assert everything_sent(player.look(since=0)) == honest
            turns += game.apply(Move("draw", 0))[1][0].cards != drawn
        player.move(reply["version"], reply["view"]["moves"][0])
    assert turns >= 3


@pytest.mark.parametrize("seed", "abcd")
def test_through_a_whole_game_each_screen_is_told_only_of_cards_that_it_has_held(client, tables, seeds, seed):
    seeds.append(seed)
    kiosk = Player.deal(client, "old-maid", sitters=["invited", "computer", "invited", "computer"])
    phones = [kiosk.invite(), kiosk.invite()]
    deck = kiosk.look().json["deck"]["cards"]
    finished = False
    while not finished:
        _, events = tables.read(tables.visit(kiosk.token)).table.replay()
        arrivals = [event for move in events for event in move if event.code in ("dealt", "drew")]
        for screen in (kiosk, *phones):
            reply = screen.look(since=0).json
            held = {card for event in arrivals if event.seat == reply["you"] for card in event.cards}
            assert cards_named(reply) == held
            finished = reply["view"]["result"] is not None
            words = str([reply["steps"], None if finished else reply["view"]])
            assert "/pictures/" not in words
            unseen = {card["title"] for card in deck} - {deck[card]["title"] for card in held}
            assert [title for title in unseen if title in words] == []
        for phone in phones:
            if (reply := phone.look().json)["view"]["moves"]:
                phone.move(reply["version"], reply["view"]["moves"][-1])


def test_a_family_once_laid_is_shown_only_to_its_owner(client, tables):
    player = Player.deal(client, "happy-families", quick=False)
    whim, others_had_laid = random.Random(1), False
    while (reply := player.look().json)["view"]["moves"]:
        game, you = true_game(tables, player), reply["you"]
        own = {*game.hands[you], *(card for family in game.tricks[you] for card in game.members[family])}
        assert cards_named(reply) == own | set(reply["view"]["wanted"])
        others_had_laid |= sum(reply["view"]["laidCounts"]) > len(game.tricks[you])
        player.move(reply["version"], whim.choice(reply["view"]["moves"]))
    assert others_had_laid


def test_a_screen_cannot_look_through_a_seat_that_it_does_not_hold(client):
    alone = Player.deal(client, "happy-families")
    assert all(alone.look(seat=seat).data == alone.look().data for seat in range(-1, 4))

    shared = Player.deal(client, "happy-families", sitters=["here", "here", "computer"])
    hands = [shared.look(seat=seat, since=0).json["view"]["hand"] for seat in (0, 1, 2, "")]
    assert [len(hand) for hand in hands] == [0, 6, 5, 0]


def test_each_person_at_a_shared_screen_has_a_recap_of_only_what_they_saw(client):
    shared = Player.deal(client, "old-maid", sitters=["here", "here", "computer"])
    kit = shared.look().json["view"]["turn"]
    before = shared.look(seat=kit).json
    steps = shared.move(before["version"], before["view"]["moves"][0], seat=kit).json["steps"]
    sam = shared.look().json["view"]["turn"]
    took = before["deck"]["cards"][steps[0]["cards"][0]]["title"]
    assert shared.look(seat=kit).json["recap"] == [step["say"] for step in steps]
    assert took in steps[0]["say"]
    assert shared.look().json["recap"][0] == "Kit takes a card from Mina."
    assert shared.look(seat=sam).json["recap"][-len(steps)] == "Kit takes a card from Mina."
    assert shared.look(seat=sam, since=0).json["recap"] == []
