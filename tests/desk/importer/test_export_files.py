import csv
import json
from random import Random

import pytest
from openpyxl import load_workbook

from exhibit.catalogue import bulk
from exhibit.catalogue.records import Fact, GameRecord, Maker, Measurement, MuseumObject, Part, Translation
from exhibit.catalogue.records.rights import RIGHTS_STATEMENTS
from exhibit.desk.exporter import export_files
from exhibit.desk.importer import import_undo, rejects
from exhibit.desk.jobs import ignore_progress
from exhibit.gallery.deck import list_playable_games
from tests.desk.importer.files import get_objects, import_file

PIECES = [
    *(
        "=1+1",
        "+",
        "-",
        "@A",
        "'",
        '"',
        ",",
        ";",
        "|",
        "(",
        ")",
        " ",
        "\t",
        "\n",
        "\r\n",
        "\r",
        "\0",
        "\x1a",
        "\x92",
    ),
    *(
        "é",
        "e\u0301",
        "猫",
        "🂡",
        "\xa0",
        "\ufeff",
        "\u2028",
        "001.1998",
        "1-Mar",
        "1998-03-04",
        "1E+5",
        "Total",
    ),
    *(
        '["a"]',
        '="7"',
        "_x000D_",
        "x005F_",
        "<r>",
        "<r>a</r>",
        "_x005F",
        "_xD800_",
        "</r>",
        "&amp;",
        "#N/A",
        "word",
        "sep=;",
        "TRUE",
        "number",
    ),
]


def random_object(random):
    def text():
        return "".join(random.choices(PIECES, k=random.choice([0, 1, 1, 2, 5])))

    def some(make):
        return tuple(make() for _ in range(random.choice([0, 1, 1, 3])))

    blank = MuseumObject(number="1")
    texts = [name for name in blank.__struct_fields__ if getattr(blank, name) == "" and name != "modified"]
    texts.remove("rights_uri")
    texts.remove("card_shape")
    return MuseumObject(
        **{name: text() for name in random.sample(texts, 12)},
        **{name: some(text) for name in ("materials", "subjects", "other_titles")},
        **{name: some(text) for name in ("alternative_titles", "other_places", "published_references")},
        measured_values=some(lambda: Measurement("height", random.choice([9.25, 1e-7, 1e9]), "cm", text())),
        card_shape=random.choice(["", "square", "rounded", "oval", "round"]),
        rights_uri=random.choice(["", *RIGHTS_STATEMENTS]),
        **{name: random.choice([None, 0, -750, 1950]) for name in ("earliest_year", "latest_year")},
        number=next(each for each in iter(text, None) if each.strip()),
        number_is_temporary=random.random() < 0.5,
        status=random.choice(["draft", "public"]),
        makers=some(lambda: Maker(text() or "A", text(), text())),
        supplied=random.choice([(), ("title", "date")]),
        other_columns={
            name: text() or "x" for name in random.sample(["title", "id", "=A", "other: b", "Größe"], 2)
        },
    )


def exported(catalogue, path):
    export_files.export_objects(catalogue, bulk.list_object_ids(catalogue), path, ignore_progress)
    return path


@pytest.mark.parametrize("form", export_files.FORMATS)
@pytest.mark.parametrize("seed", range(2))
def test_an_export_imported_into_an_empty_catalogue_gives_the_same_records(empty, tmp_path, form, seed):
    (first, catalogue), (second, copy), random = empty(), empty(), Random(seed)
    items = {item.number: item for item in (random_object(random) for _ in range(100))}
    if seed:
        items["long"] = MuseumObject(number="long", rules="=🂡 " * 30_000, other_columns={"id": " a" * 20_000})
    with catalogue.edit("A curator") as edit:
        for item in items.values():
            edit.save(item)
    path = exported(catalogue, tmp_path / f"export.{form}")
    assert import_file(second, path).refusals == {}
    assert get_objects(copy) == get_objects(catalogue)
    assert import_file(first, path).counts["unchanged"] == len(items)


def test_text_that_looks_like_a_formula_stays_text(empty, tmp_path):
    data, catalogue = empty()
    import_file(data, "number,title,maker,rights,-shelf\n001.1998,=1+1,+44,@A,-2+3\n")
    with exported(catalogue, tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        names, row = csv.reader(file)
    assert {"'=1+1", "'+44", "'@A", "'-2+3"} <= set(row)
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in names + row)
    cells = load_workbook(exported(catalogue, tmp_path / "a.xlsx")).active[2]
    assert {"001.1998", "=1+1", "+44", "@A", "-2+3"} <= {
        cell.value for cell in cells if cell.data_type == "s"
    }


def test_text_that_looks_like_an_xlsx_escape_survives_in_a_large_workbook(empty, tmp_path):
    (_, catalogue), (second, copy) = empty(), empty()
    texts = ["_x000D_x000D_", "_x000D\rb", " <&>_x005F_x005F_ ", "_x000D_" * 4000]
    with catalogue.edit("A curator") as edit:
        for number in range(100):  # over 1 MB of XML, so that it is rewritten in several blocks
            edit.save(MuseumObject(number=f"N{number}", rules=texts[number % 4]))
    assert import_file(second, exported(catalogue, tmp_path / "a.xlsx")).refusals == {}
    assert get_objects(copy) == get_objects(catalogue)


def test_json_has_the_shape_of_the_api_and_carries_whole_packs(empty, catalogue, client, tmp_path):
    card = catalogue.find(Part)[0]
    with catalogue.edit("A curator") as edit:
        where = {"object_id": card.object_id, "record_table": "parts", "record_id": card.id}
        edit.save(Translation(**where, field="title", language="it", text="Una carta", english=card.title))
    path = exported(catalogue, tmp_path / "a.json")
    documents = json.loads(path.read_bytes())
    served = json.loads(client.get(documents[0]["api_url"]).text.replace("http://localhost", ""))
    for name in ("number", "makers", "manifest", "url", "api_url", "pictures"):
        assert documents[0][name] == served[name]
    for name, keys in (
        ("parts", ("kind", "title", "set", "traits")),
        ("scans", ("width", "stand_in", "iiif")),
    ):
        ours, theirs = (
            [[each[key] for key in keys] for each in side[name]] for side in (documents[0], served)
        )
        assert ours == theirs != []

    def without_pictures(value):
        left_out = ("pictures", "scans", "manifest", "exported_from")
        return {name: each for name, each in value.items() if name not in left_out}

    data, copy = empty()
    for _ in range(2):  # the second time, after an undo
        made = import_file(data, path)
        again = exported(copy, tmp_path / "b.json")
        assert json.loads(again.read_bytes(), object_hook=without_pictures) == json.loads(
            path.read_bytes(), object_hook=without_pictures
        )
        assert [each.text for each in copy.find(Translation, language="it")] == ["Una carta"]
        assert len(list_playable_games(copy, "web")) == len(catalogue.find(GameRecord))
        assert import_file(data, path).id is None
        import_undo.undo_import(data, "An undoer", ignore_progress, made.id)
        assert [copy.find(kind) for kind in (MuseumObject, Part, GameRecord, Fact, Translation)] == [[]] * 5


def test_a_bad_object_in_json_is_refused_by_itself(empty, tmp_path):
    data, catalogue = empty()
    game = {"title": "G", "rule_set": "old-maid", "match_traits": ["pair"]}
    bad = [
        7,
        {"number": 1981.1},
        {"number": "a", "title": ["x"]},
        {"number": "b", "parts": "x"},
        {"number": "c", "parts": [{"kind": "lid"}]},
        {"number": "d", "games": [game | {"cover": ["x"]}]},
        {"number": "e", "translations": [{"language": "fr"}]},
    ]
    done = import_file(
        data, json.dumps([{"number": "1", "weight": 4, "games": [game]}, *bad]).encode("utf-16")
    )
    assert sorted(done.refusals) == list(range(2, 9))
    assert [item.other_columns for item in get_objects(catalogue).values()] == [{"weight": "4"}]
    rejects.write_file(done.rows_to_fix, tmp_path / "fix.json")
    assert json.loads((tmp_path / "fix.json").read_bytes()) == bad
    assert list(import_file(data, b'[{"number": "\xe9"}, {"number": "2"}]').refusals) == [1]
