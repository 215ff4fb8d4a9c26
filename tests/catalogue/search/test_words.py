"""What a query finds, in what order, and what it suggests."""

import random

import pytest

from exhibit.catalogue import search
from exhibit.catalogue.records import Maker, MuseumObject, Part
from exhibit.catalogue.records.fields import list_public_names
from exhibit.catalogue.search import Search
from tests.support import change


def add(catalogue, **by_number):
    with catalogue.edit("Ann") as edit:
        for number, fields in by_number.items():
            edit.save(MuseumObject(**{"number": number, "status": "public", **fields}))


def numbers(catalogue, query):
    return [hit.item.number for hit in search.find_public_objects(catalogue.db, query).hits]


@pytest.mark.parametrize(
    ("query", "found", "cards"),
    [
        *[(query, "MISC.331-1981", set()) for query in ("MISC.331-1981", "misc 331", "331-1981", "1981-331")],
        ("garcon", "MISC.331-1981", set()),
        ("GARÇON", "MISC.331-1981", set()),
        ("parrot", "MISC.331-1981", set()),
        ("netball", "MISC.331-1981", {"Netball"}),
        ("C. W. Faulkner & Co", "TEMP.1", set()),
        ('"NOT AT HOME"', "TEMP.1", set()),
        ("“not at home”", "TEMP.1", set()),
        ("baker's", "TEMP.1", {"Mr. Bun", "Mrs. Bun", "Master Bun", "Miss Bun"}),
        ("fishmong", "TEMP.1", {"Mr. Fin", "Mrs. Fin", "Master Fin", "Miss Fin"}),
        ("miss bun", "TEMP.1", {"Miss Bun"}),
        ("peter hedgehog", "RECON.2", {"Hedgehog"}),
    ],
)
def test_each_query_finds_its_object_and_cards(catalogue, query, found, cards):
    hit = search.find_public_objects(catalogue.db, query).hits[0]
    assert hit.item.number == found
    assert {part.title for part in hit.matched_parts if part.kind == "card"} == cards


def test_numbers_then_titles_then_other_text_come_first(catalogue):
    add(
        catalogue,
        A1={"description": "A jug. " + "Blue. " * 3},
        A2={"description": "A blue jug."},
        A3={"title": "Bluebells in a jugful"},
        A4={"title": "Jug, in blue"},
        A5={"title": "Woman with a blue jug"},
        A6={"title": "Blue jug"},
        **{"Blue jug": {}},
    )
    assert numbers(catalogue, "blue jug") == ["Blue jug", "A6", "A5", "A4", "A2", "A3", "A1"]
    assert numbers(catalogue, '"blue jug"') == ["Blue jug", "A6", "A5", "A2"]
    assert numbers(catalogue, '"blue ju"') == []


def test_a_number_finds_itself_first_and_not_its_scattered_parts(catalogue):
    add(catalogue, **{number: {} for number in ("77.5.10", "77.5.1.A", "5.77.1", "77.5.1")})
    assert numbers(catalogue, "77.5.1") == ["77.5.1", "77.5.1.A", "77.5.10"]


def test_a_text_that_dwells_on_a_word_comes_before_one_that_mentions_it(catalogue):
    add(catalogue, A1={"description": "A zebra" + " and more" * 50}, A2={"description": "Zebra on zebra"})
    assert numbers(catalogue, "zebra") == ["A2", "A1"]


def test_every_public_text_is_searched_and_private_text_only_at_the_desk(catalogue):
    blank = MuseumObject(number="A")
    unsearched = ("slug", "status", "modified", "supplied", "rights_uri", "card_shape")
    plain = [n for n in blank.__struct_fields__ if isinstance(getattr(blank, n), str) and n not in unsearched]
    lists = ("materials", "subjects", "other_titles", "alternative_titles", "other_numbers", "other_places")
    lists += ("other_techniques", "published_references")
    word = {name: f"zq{name.replace('_', '')}x" for name in (*plain, *lists, "makers", "other_columns")}
    fields = {name: word[name] for name in plain} | {name: ("line\n" + word[name],) for name in lists}
    add(
        catalogue,
        A=fields | {"makers": (Maker(word["makers"]),), "other_columns": {"x": word["other_columns"]}},
    )
    texts = set(list_public_names(MuseumObject)) - {"supplied", "number_is_temporary", "is_reconstruction"}
    assert {name for name in word if numbers(catalogue, word[name])} == texts - {
        "earliest_year",
        "latest_year",
        "measured_values",
        "rights_uri",
        "card_shape",
        "rights_cover_pictures",
    }
    assert all(search.find_desk_objects(catalogue.db, Search(each)).total == 1 for each in word.values())


@pytest.mark.parametrize(
    ("typed", "suggested"),
    [
        ("ntebll", "netball"),
        ("Falkner london", "faulkner london"),
        ("barrots", "parrots"),
        ("chromolitog", "chromolithographs"),
        ("fishmnog", "fishmonger"),
        ("hedgehgo", "hedgehog"),
        ('"not at hoem"', '"not at home"'),
        ("hedgehgo faulkner", None),
        ("qqqqqq", None),
        ("netball", None),
    ],
)
def test_a_suggested_spelling_finds_something(catalogue, typed, suggested):
    assert search.find_public_objects(catalogue.db, typed).suggestion == suggested


def test_the_commoner_of_two_spellings_is_suggested_and_drafts_do_not_count(catalogue):
    drafts = {f"D{n}": {"title": "Zither", "status": "draft"} for n in range(3)}
    add(catalogue, A1={"title": "Zither"}, A2={"title": "Zitter"}, A3={"title": "Zitter"}, **drafts)
    assert search.find_public_objects(catalogue.db, "zitzer").suggestion == "zitter"


def test_a_deleted_card_is_not_found(catalogue):
    change(catalogue, Part, {"slug": "bun-son"}, title="Master Crumpet")
    assert numbers(catalogue, "crumpet") == ["TEMP.1"]
    change(catalogue, Part, {"slug": "bun-son"}, deleted=True)
    assert numbers(catalogue, "crumpet") == []


def test_no_query_is_read_as_syntax(catalogue):
    whim = random.Random(1)
    pieces = [*"\"'’“*():^-+{}\\%_.\0²é番ßİǅ\u0301\u200d\ud800\U0001f600\U00011f04", " ", " ", "s"]
    pieces += ["NEAR", "OR", "NOT", "AND", "title", "bun", "bunn", "331", "a" * 50]
    found = 0
    for _ in range(300):
        pieces_now = [*pieces, chr(whim.randrange(0x20000))]
        wanted = Search(
            "".join(whim.choices(pieces_now, k=whim.randint(1, 10))), sort=whim.choice(search.SORTS)
        )
        public = search.find_public_objects(catalogue.db, wanted).total
        assert public <= search.find_desk_objects(catalogue.db, wanted).total <= 4, repr(wanted.query)
        found += bool(public)
    assert 0 < found < 300


def test_a_doubled_letter_is_a_likelier_slip_than_a_commoner_word(catalogue):
    add(catalogue, A1={"title": "Part one"}, A2={"title": "Part two"}, A3={"title": "Parrot"})
    assert search.find_public_objects(catalogue.db, "parot").suggestion == "parrot"


def test_a_number_or_initials_typed_without_their_stops_are_found(catalogue):
    add(catalogue, **{"INV.771": {"title": "By H. G. Wells"}, "D1": {"title": "hg", "status": "draft"}})
    assert numbers(catalogue, "inv771") == numbers(catalogue, "HG Wells") == ["INV.771"]
    assert numbers(catalogue, "GH Wells") == []
