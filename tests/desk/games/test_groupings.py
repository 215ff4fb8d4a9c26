import pytest

from exhibit.catalogue.records import Part
from exhibit.desk.games.groupings import find_common_name, suggest_groupings

SUITS = ("Cups", "Pents", "Swords", "Wands")
RANKS = (*map(str, range(2, 11)), "jack", "queen", "king", "ace")
MEMBERS = ("Mr.", "Mrs.", "Master", "Miss")
SURNAMES = ("Bun", "O’Hara", "McTavish", "Müller", "Dip")


def list_suited(grouping):
    """Of these two, best first. Another rule set may suit the same cards."""
    return [each.name for each in grouping.rule_sets if each.name in ("old-maid", "happy-families")]


def best(titles):
    return suggest_groupings([Part(id=n, object_id=1, title=title) for n, title in enumerate(titles, 1)])[0]


@pytest.mark.parametrize(
    ("titles", "names"),
    [
        ([f"{suit} {n:02}" for suit in SUITS for n in range(1, 15)], map(str, range(1, 15))),
        ([f"{suit}{n:02}" for suit in SUITS for n in range(1, 15)], map(str, range(1, 15))),
        ([f"{rank}_of_{suit}" for suit in SUITS for rank in RANKS], map(str.capitalize, RANKS)),
        (
            [f"{rank}{suit[0]}" for suit in SUITS for rank in ("A", "2", "10", "K", "Q")],
            ("A", "2", "10", "K", "Q"),
        ),
        ([f"{member} {name}" for name in SURNAMES for member in MEMBERS], SURNAMES),
        ([f"{member} {name}, the {member}’s trade" for name in SURNAMES for member in MEMBERS], SURNAMES),
        ([f"{name} family {n}" for name in SURNAMES for n in "1234"], (f"{n} family" for n in SURNAMES)),
        ([f"{member} {name}" for name in SURNAMES for member in MEMBERS][1:], SURNAMES),
    ],
)
def test_families_are_found_in_the_names(titles, names):
    found = best(titles)
    assert (set(found.sets), list_suited(found)[0]) == (set(names), "happy-families")


@pytest.mark.parametrize("marks", [("", ""), (" 1", " 2"), (" (a)", " (b)")])
def test_pairs_are_found_and_the_odd_card_is_left_alone(marks):
    sports = ("Ice skating", "Ice hockey", "Golf", "Polo")
    found = best([sport + mark for sport in sports for mark in marks] + ["Spinster"])
    assert (set(found.sets), list_suited(found)) == (set(sports), ["old-maid"])


@pytest.mark.parametrize("titles", [[], [""] * 8, [f"scan{n:04}" for n in range(20)]])
def test_names_with_no_pattern_offer_nothing(titles):
    assert suggest_groupings([Part(id=n, object_id=1, title=title) for n, title in enumerate(titles)]) == []


def test_a_tapped_set_is_named_for_what_its_cards_share():
    assert find_common_name(["queen of hearts", "Queen of clubs"]) == "Queen"
    assert find_common_name(["Mr. Bun", "Miss Bun"]) == "Bun"
    assert find_common_name(["Cat", "Dog"]) == ""
    assert find_common_name(["IMG 0001", "IMG 0002"]) == ""


def test_only_groupings_that_make_a_game_are_offered(catalogue):
    def offered(slug):
        pack_id = catalogue.find(Part, slug=slug)[0].object_id
        return suggest_groupings(catalogue.find(Part, object_id=pack_id, kind="card"))

    assert [each.label for each in offered("bun-son")] == ["By “family”"]
    assert {each.label for each in offered("ace-of-clubs")} == {"By “rank”", "By “rank” and “colour”"}


def test_a_guess_that_merges_some_of_the_true_pairs_is_not_offered():
    titles = ["Ice skating", "Ice hockey", "Golf", "Polo", "Tennis", "Table tennis"] * 2
    found = suggest_groupings([Part(id=n, object_id=1, title=title) for n, title in enumerate(titles)])
    assert [each.label for each in found] == ["By identical names"]


def test_large_sets_are_offered_when_there_is_nothing_better_and_so_are_the_simple_games():
    assert "snap" in [each.name for each in best(list(SURNAMES) * 8).rule_sets]
    assert [each.name for each in best([*SURNAMES, "Tape"] * 2).rule_sets][:2] == ["old-maid", "pairs"]
