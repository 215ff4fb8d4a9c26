"""The starting records come with translations, which never undo a curator's."""

from contextlib import closing

import pytest

from exhibit import resources
from exhibit.catalogue import record_translations
from exhibit.catalogue.records import Exhibition, MuseumObject, Story, Translation, get_root
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.seed import loader, translation_file
from exhibit.errors import ExhibitError
from tests.support import change


def test_all_the_shipped_english_is_translated_and_no_row_is_left_over(catalogue):
    folders = sorted(file.parent for file in resources.SEED_RECORDS.glob("*/object.toml"))
    for folder, item in zip(folders, catalogue.find(MuseumObject), strict=True):
        passages = record_translations.list_passages(catalogue, item)
        wanted = {(translation_file.format_where(each), each.english) for each in passages}
        assert wanted ^ translation_file.read_translations(folder).keys() == set(), (
            f"{folder.name}/translations.csv"
        )
        for language in ("fr", "de"):
            found = record_translations.get_for_display(catalogue, get_root(item), language)
            assert {key: each.english for key, each in found.items()} == {p.key: p.english for p in passages}


def test_the_shipped_exhibition_and_stories_are_translated(catalogue):
    for record in (*catalogue.find(Exhibition), *catalogue.find(Story)):
        passages = record_translations.list_passages(catalogue, record)
        for language in ("fr", "de"):
            found = record_translations.get_for_display(catalogue, get_root(record), language)
            assert {key: each.english for key, each in found.items()} == {p.key: p.english for p in passages}


@pytest.fixture
def release(tmp_path):
    """Starts a made-up release with this English and these rows, and gives its catalogue."""
    folder, data = tmp_path / "records" / "pets", DataFolder(tmp_path / "data")
    folder.mkdir(parents=True)

    def start(title, rows, header="where,english,fr,de"):
        (folder / "object.toml").write_text(f'number = "P.1"\ntitle = "{title}"', encoding="utf-8")
        (folder / "translations.csv").write_text(f"{header}\n{rows}", encoding="utf-8")
        loader.prepare_data_folder(data, folder.parent, tmp_path)
        return closing(Catalogue(data.catalogue))

    return start


def said(catalogue):
    return {each.language: (each.english, each.text) for each in catalogue.find(Translation)}


def test_a_new_release_updates_only_what_no_curator_has_touched(release):
    with release("Pets", "object title,Pets,Animaux,Tiere") as catalogue:
        change(catalogue, Translation, {"language": "fr"}, text="Bêtes", by_model=False)
    with release("Our pets", "object title,Our pets,Nos animaux,Unsere Tiere") as catalogue:
        assert said(catalogue) == {"fr": ("Pets", "Bêtes"), "de": ("Our pets", "Unsere Tiere")}


def test_a_reworded_translation_leaves_one_that_a_curator_has_checked(release):
    with release("Pets", "object title,Pets,Animaux,Tiere") as catalogue:
        change(catalogue, Translation, {"language": "fr"}, by_model=False)
    with release("Pets", "object title,Pets,Compagnons,Haustiere") as catalogue:
        assert said(catalogue) == {"fr": ("Pets", "Animaux"), "de": ("Pets", "Haustiere")}


def test_a_curators_translation_that_came_first_is_kept(release):
    with release("Pets", "") as catalogue, catalogue.edit("A curator") as edit:
        where = {"object_id": 1, "record_table": "objects", "record_id": 1, "field": "title"}
        edit.save(Translation(**where, language="fr", english="Pets", text="Bêtes"))
    with release("Pets", "object title;Pets;Animaux;Tiere", "where;english;fr;de") as catalogue:
        assert said(catalogue) == {"fr": ("Pets", "Bêtes"), "de": ("Pets", "Tiere")}


@pytest.mark.parametrize(
    ("header", "row", "cause"),
    [
        ("english,fr", "Pets,Animaux", "The first row must be"),
        ("where,english,French", "object title,Pets,Animaux", "“language” is not valid"),
        ("where,english,fr", 'object title,Pets,"Ani"maux', "not valid CSV"),
        ("English, Where, fr", "Pets, object lender, Animaux", "“object lender” is not a field that can"),
    ],
)
def test_a_faulty_file_is_named_with_the_cause(release, header, row, cause):
    with pytest.raises(ExhibitError, match=f"pets/translations.csv.*{cause}"):
        release("Pets", row, header)
