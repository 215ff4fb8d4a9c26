"""Folded letters, plurals, unspaced scripts, translations and games' titles."""

import pytest

from exhibit.catalogue import bulk, derived_schema, folding, search
from exhibit.catalogue.records import GameRecord, MuseumObject, Part, Translation
from exhibit.catalogue.search import Search
from exhibit.catalogue.search.words import locate_terms, matches_query, parse_terms
from tests.support import change

# A text, what is marked in it, and the queries that find it.
FOUND = [
    ("By Sørensen", "Sørensen", "Sorensen|SØRENSEN|søren"),
    ("Fabryka Łódź", "Łódź", "Lodz|łodz"),
    ("Großes Quartett", "Großes", "grosses|GROẞES|groß"),
    ("Æsop’s Fables", "Æsop", "Aesop|aesop's|Aesops"),
    ("Cœur Frères", "Cœur", "coeur|cœurs"),
    ("Þórður of Đakovo", "Þórður", "thordur"),
    ("Bir \u0131ş\u0131k", "\u0131ş\u0131k", "isik|IŞIK"),
    ("The ﬁnch", "ﬁnch", "finch|finches"),
    ("Cafe\u0301 noir", "Cafe\u0301", "café|cafe|cafés"),
    ("Παιχνίδι με κάρτες", "κάρτες", "ΚΑΡΤΕΣ|καρτες|κάρτ"),
    ("Новогодняя ёлка", "ёлка", "елка|ЁЛКА"),
    ("Hawai\u02bbi souvenir", "Hawai\u02bbi", "Hawaii|Hawai'i|Hawai\u02bbi|Hawai‘i|hawai"),
    ("Oahu souvenir", "Oahu", "O'ahu|O\u02bbahu"),
    ("Tret\u02b9iakov", "Tret\u02b9iakov", "Tretiakov|Tret'iakov"),
    ("O’Brien’s Snap", "O’Brien’s", "OBrien|obriens"),
    ("O’Neill’s Snap", "O’Neill", "O'Neill|o\u02bcneill's"),
    ("Sur l’écureuil d’Amérique", "écureuil", "ecureuil|écureuils"),
    ("Le roi d’Artagnan", "d’Artagnan", "dartagnan"),
    ("Harlow & Sons", "Harlow & Sons", '"Harlow and Sons"|"Harlow & Sons"|"harlow sons"'),
    ("Salt and Vinegar", "Salt and Vinegar", '"salt & vinegar"'),
    ("江戸いろはかるた", "かるた", "かるた|カルタ|ｶﾙﾀ"),
    ("中国扑克牌1930年", "扑克", "扑克"),
    ("A shoemaker", "shoemaker", "shoemakers"),
    ("Two knives", "knives", "knife"),
    ("A puppy", "puppy", "puppies"),
    ("Oysterwomen", "Oysterwomen", "oysterwoman"),
]


def find(catalogue, query, language="en"):
    results = search.find_public_objects(catalogue.db, Search(query, language=language))
    return [hit.item.number for hit in results.hits]


def add(catalogue, *titles, **fields):
    with catalogue.edit("Ann") as edit:
        return [
            edit.save(MuseumObject(number=f"N.{len(t)}.{n}", title=t, status="public", **fields))
            for n, t in enumerate(titles)
        ]


def translate(catalogue, item, field, english, text, language="fr"):
    where = {"object_id": item.id, "record_table": "objects", "record_id": item.id, "language": language}
    with catalogue.edit("Ann") as edit:
        return edit.save(Translation(**where, field=field, english=english, text=text))


def test_a_word_is_found_and_marked_however_it_is_typed(catalogue):
    items = add(catalogue, *(text for text, _, _ in FOUND))
    for item, (text, marked, queries) in zip(items, FOUND, strict=True):
        for query in queries.split("|"):
            assert item.number in find(catalogue, query), query
            assert [text[a:b] for a, b, _ in locate_terms(text, parse_terms(query))] == [marked], query


@pytest.mark.parametrize(
    ("text", "query", "language"),
    [
        ("Vue d’Amérique", "dame", "fr"),
        ("Près d’une porte", "dune", "fr"),
        ("La mer", "mères", "fr"),
        ("New York", "news", "en"),
        ("A cafe", "caves", "en"),
        ("A prince and princes", "princess", "en"),
        ("A shoemaker", '"shoemakers"', "en"),
        ("たかるい", "かるた", "en"),
        ("かるだ", "かるた", "en"),
    ],
)
def test_a_different_word_is_not_found(catalogue, text, query, language):
    [item] = add(catalogue, text)
    assert item.number not in find(catalogue, query, language)
    assert not matches_query(text, query, language)


def test_words_are_found_without_and_or_with_an_umlaut_spelt_out(catalogue):
    harlow, muller, jar = add(catalogue, "Harlow & Sons", "Müller", "Le bocal")
    assert find(catalogue, "Harlow and Sons") == find(catalogue, "Harlow et Sons", "fr") == [harlow.number]
    assert find(catalogue, "Mueller") == [muller.number]
    assert find(catalogue, "bocaux", "fr") == [jar.number]


@pytest.mark.parametrize(
    ("language", "pairs"),
    [
        ("fr", "bocal/bocaux tonneau/tonneaux vitrail/vitraux pieu/pieux genou/genoux quai/quais œil/yeux"),
        ("de", "Dach/Dächer Zug/Züge Tasse/Tassen Gabel/Gabeln Sofa/Sofas Wirtin/Wirtinnen Museum/Museen"),
    ],
)
def test_plurals_are_found_in_the_readers_language(catalogue, language, pairs):
    singulars, plurals = zip(*(pair.split("/") for pair in pairs.split()), strict=True)
    one, many = add(catalogue, "One", "Many")
    translate(catalogue, one, "title", "One", " ".join(singulars), language)
    translate(catalogue, many, "title", "Many", " ".join(plurals), language)
    for word in (*singulars, *plurals):
        assert {one.number, many.number} <= set(find(catalogue, word, language)), word


def test_english_and_the_readers_language_are_searched_together(catalogue):
    [english] = add(catalogue, "Notre Dame")
    assert find(catalogue, "dame") == [english.number]
    assert {english.number, "RECON.1"} <= set(find(catalogue, "dame", "fr"))
    assert find(catalogue, "Vieille Fille", "fr")[0] == "MISC.331-1981"
    assert find(catalogue, "jeu des familles", "fr")[0] == "TEMP.1"
    assert find(catalogue, "boulanger Faulkner", "fr") == ["TEMP.1"]
    assert find(catalogue, "boulanger") == find(catalogue, "boulanger", "de") == []
    assert search.find_desk_objects(catalogue.db, Search("boulanger")).total == 1
    [hit] = search.find_public_objects(catalogue.db, Search("Bäcker", language="de")).hits
    assert {part.title for part in hit.matched_parts} >= {"Mr. Bun", "Mrs. Bun", "Master Bun", "Miss Bun"}
    assert (
        search.find_public_objects(catalogue.db, Search("boulnager", language="fr")).suggestion == "boulanger"
    )


def test_a_translation_counts_only_while_its_english_is_there(catalogue):
    [item] = add(catalogue, "Whistle", materials=("Pewter",), location="Safe")
    translation = translate(catalogue, item, "title", "Whistle", "Sifflet")
    translate(catalogue, item, "term:Pewter", "Pewter", "Potin")
    translate(catalogue, item, "location", "Safe", "Coffrefort")

    def list_found():
        return [word for word in ("sifflet", "potin", "coffrefort") if find(catalogue, word, "fr")]

    assert list_found() == ["sifflet", "potin"]
    change(catalogue, MuseumObject, {"id": item.id}, title="Flute", materials=())
    assert list_found() == []
    assert search.find_public_objects(catalogue.db, Search("siflet", language="fr")).suggestion is None
    change(catalogue, MuseumObject, {"id": item.id}, title="Whistle")
    assert list_found() == ["sifflet"]
    change(catalogue, Translation, {"id": translation.id}, deleted=True)
    assert list_found() == []
    with bulk.edit(catalogue, "Ann") as edit:
        edit.write([bulk.Write("translations", translation.id, '{"deleted":true}', '{"deleted":false}')])
    assert list_found() == ["sifflet"]


def test_a_deleted_cards_translations_are_not_found(catalogue):
    assert find(catalogue, "hérisson", "fr") == ["RECON.2"]
    for part in catalogue.find(Part, title="Hedgehog"):
        change(catalogue, Part, {"id": part.id}, deleted=True)
    hits = search.find_public_objects(catalogue.db, Search("hérisson", language="fr")).hits
    assert [part for hit in hits for part in hit.matched_parts if part.kind == "card"] == []


def test_one_public_objects_translation_of_a_material_finds_all_that_have_it(catalogue):
    first, second = add(catalogue, "Mug", "Plate", materials=("Pewter",))
    translate(catalogue, first, "term:Pewter", "Pewter", "Potin")
    assert find(catalogue, "potin", "fr") == [first.number, second.number]
    change(catalogue, MuseumObject, {"id": first.id}, status="draft")
    assert find(catalogue, "potin", "fr") == []


def test_only_a_published_games_title_is_found(catalogue):
    game = {"slug": "happy-families"}
    assert find(catalogue, "Familienquartett", "de") == ["TEMP.1"]
    change(catalogue, GameRecord, game, status="draft")
    assert find(catalogue, "Familienquartett", "de") == []
    change(catalogue, GameRecord, game, title="Kinfolk")
    assert find(catalogue, "kinfolk") == []
    assert search.find_desk_objects(catalogue.db, Search("kinfolk")).total == 1
    change(catalogue, GameRecord, game, status="public")
    assert find(catalogue, "kinfolk") == ["TEMP.1"]
    assert find(catalogue, "Familienquartett", "de") == []


def test_a_new_way_of_folding_refills_the_index(catalogue, monkeypatch):
    with catalogue.db.conn:
        catalogue.db.execute("DELETE FROM translation_words")
    monkeypatch.setattr(folding, "VERSION", folding.VERSION + 1)
    assert not derived_schema.is_current(catalogue.db)
    catalogue.migrate()
    assert find(catalogue, "boulanger", "fr") == ["TEMP.1"]
