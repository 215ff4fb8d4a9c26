import random

import pytest

from exhibit.catalogue import numbers
from exhibit.catalogue.three_way import Merged, combine_lists, combine_texts, merge_lists, merge_mappings


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged"),
    [
        ("a", "am", "at", "atm"),
        ("", "m", "t", "tm"),
        ("ab", "abx", "abx", "abx"),
        ("abc", "ac", "abct", "act"),
        ("abc", "amc", "abct", "amct"),
        ("abc", "cab", "abct", "cabt"),
        ("abc", "abcm", "cba", "cbam"),
        ("aa", "aam", "a", "am"),
    ],
)
def test_changes_to_a_list_that_do_not_meet_are_all_kept(base, mine, theirs, merged):
    assert merge_lists([*base], [*mine], [*theirs]) == ([*merged], [*merged])


@pytest.mark.parametrize(
    ("base", "mine", "theirs"), [("ab", "mb", "tb"), ("ab", "b", "tb"), ("abc", "bac", "acb")]
)
def test_two_rewordings_or_two_orders_are_disputed(base, mine, theirs):
    assert merge_lists([*base], [*mine], [*theirs]) == ([*mine], [*theirs])


def test_a_combined_list_has_every_addition_and_no_removal():
    chance = random.Random(1)
    for _ in range(2000):
        base, mine, theirs = (chance.sample(range(8), chance.randint(0, 6)) for _ in range(3))
        kept = (set(mine) | set(theirs)) - (set(base) - set(mine)) - (set(base) - set(theirs))
        assert sorted(combine_lists(base, mine, theirs)) == sorted(kept)


def test_either_answer_to_a_disputed_key_keeps_the_other_keys():
    base, mine, theirs = {"a": 0, "gone": 0}, {"a": 1, "m": 1}, {"a": 2, "gone": 0, "t": 2}
    merged = merge_mappings(base, mine, theirs, lambda _key, _base, *sides: Merged(*sides))
    assert merged == ({"a": 1, "m": 1, "t": 2}, {"a": 2, "m": 1, "t": 2})


def test_only_a_paragraph_that_both_reworded_is_there_twice():
    texts = ("One.\n\nTwo.\n\nThree.", "One!\n\nTwo, mine.\n\nThree.", "One.\n\nTwo, theirs.\n\nThree.")
    assert sorted(combine_texts(*texts).split("\n\n")) == ["One!", "Three.", "Two, mine.", "Two, theirs."]


def test_a_temporary_number_has_temp_as_a_word():
    tried = ("TEMP.2", "2020/temp3", "Temporary 4", "T_TEMP_1", "CONTEMP.12-2020", "TEMPLE.1", "ÉTEMP.1")
    assert [*filter(numbers.is_temporary, tried)] == [*tried[:4]]
