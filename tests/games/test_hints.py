from collections import Counter

from exhibit.games.happy_families.computer import list_best_moves
from exhibit.games.happy_families.hints import Hint, find_hint
from exhibit.games.registry import get_rule_set
from tests.games.playing import after, asking, card, generated_games, happy_families, old_maid, part_two


def hint_for_caller(game):
    return find_hint(game.view(game.turn))


def test_only_the_caller_in_part_one_has_a_hint():
    game, _ = happy_families("a4 b1 b2", "a1 a2 a3", "b3 b4")
    assert find_hint(game.view(0)) is None
    assert hint_for_caller(game.apply(asking("a4", 0))[0]) is None
    assert hint_for_caller(part_two("a", "b", "cd")[0]) is None
    assert get_rule_set("old-maid").find_hint(old_maid("ab", "acx", "bc")[0].view(2)) is None
    assert find_hint(part_two("", "a", "")[0].view(1)) is None


def test_with_nothing_known_the_hint_is_a_guess():
    game, _ = happy_families("a4 b1 b2", "a1 a2 a3", "b3 b4")
    assert hint_for_caller(game) == Hint(asking("a4", 0), "guess")


def test_a_card_seen_to_be_taken_is_the_first_choice():
    game, _ = happy_families("a2 b1", "a1 b2", "a3 a4 b3 b4")
    game = after(game, ("a2", 0), ("b1", 2))
    assert hint_for_caller(game) == Hint(asking("a2", 1), "took", card("a2"))


def test_an_ask_gives_away_the_family():
    game, _ = happy_families("b1 b2 c1 c2", "a1 b3", "b4 c3 c4", "a2 a3 a4")
    game = after(game, ("a2", 2), ("b3", 3))
    assert hint_for_caller(game) == Hint(asking("a1", 1), "asked-in-family", card("a2"))


def test_with_one_other_hand_left_nobody_else_can_have_the_card():
    game, _ = happy_families("a4", "a1 a2 a3", "b1 b2 b3 b4")
    assert hint_for_caller(game) == Hint(asking("a4", 0), "only-one-left", card("a4"))


def test_every_hint_is_an_experts_ask_and_its_reason_is_true_now():
    reasons = Counter()
    for played in generated_games("happy-families"):
        history = []
        for game, events in zip(played.positions, played.events, strict=True):
            history += events
            if game.part == 1 and game.turn is not None and game.question is None:
                given = hint_for_caller(game)
                assert given.move in game.legal_moves()
                assert given.move in list_best_moves(game.view(game.turn), "expert")
                check_reason(given, game, history)
                reasons[given.reason] += 1
    assert len(reasons) == 4
    assert min(reasons.values()) > 50


def check_reason(given, game, history):
    _, wanted, seat = given.move
    about_card = [event for event in history if event.cards == (given.card,)]
    if given.reason in ("took", "only-one-left"):
        assert given.card == wanted
        assert wanted in game.hands[seat]
    if given.reason == "took":
        assert [event.other for event in about_card if event.code == "gave"][-1] == seat
    if given.reason == "asked-in-family":
        assert seat in [event.seat for event in about_card if event.code == "asked"]
        assert game.sets[given.card] == game.sets[wanted]
        assert game.sets[wanted] in [game.sets[held] for held in game.hands[seat]]
    if given.reason == "guess":
        assert given.card is None
