"""Read and merge the seed exhibition with its pages and stories. docs/catalogue.md gives the format."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from exhibit.catalogue import record_translations
from exhibit.catalogue.records import Entry, Exhibition, Page, Step, Story, build_validated
from exhibit.catalogue.seed_merge import SeedMerge
from exhibit.catalogue.store import Edit
from exhibit.desk.seed import first_exhibition, translation_file
from exhibit.desk.seed.object_files import SeedEntry, look_up, prefix_errors, read_toml_entries

FOLDER_NAME = "exhibition"
_KEY = "first"
_FIRST_STORY_POSITION = 1000  # after the games and objects


@dataclass(frozen=True)
class SeedKeys:
    """What the merged seed objects' keys stand for."""

    objects: dict[str, int]
    parts: dict[str, int]  # by "object/part"
    details: dict[str, dict[str, Any]]  # a step's picture as it ships, by "object/part/view"


def merge_exhibition(edit: Edit, offers: SeedMerge, records: Path, keys: SeedKeys) -> None:
    folder, catalogue = records / FOLDER_NAME, edit.catalogue
    is_first = not offers.was_offered(Exhibition, _KEY)
    wording = first_exhibition.read_kiosk_wording(catalogue)
    seed = next(iter(read_toml_entries(folder / "exhibition.toml")), SeedEntry("", wording, FOLDER_NAME))
    with prefix_errors(seed.place):
        # An upgraded exhibition's URL comes from the museum's own title.
        values = _resolve_cover(seed.values, keys) | {"slug": seed.key if offers.is_new_catalogue else ""}
        exhibition = offers.offer(_KEY, build_validated(Exhibition, values), on_upgrade=wording)
    if is_first:
        first_exhibition.fill_first_exhibition(edit, exhibition)
    for position, entry in enumerate(read_toml_entries(folder / "pages.toml")):
        with prefix_errors(entry.place):
            values = entry.values | {"exhibition_id": exhibition.id, "slug": entry.key, "position": position}
            offers.offer_for_review(entry.key, build_validated(Page, values))
    stories = []
    for position, entry in enumerate(read_toml_entries(folder / "stories.toml"), _FIRST_STORY_POSITION):
        with prefix_errors(entry.place):
            stories.append(story := _merge_story(offers, entry, keys))
            listed = Entry(exhibition_id=exhibition.id, story_id=story.id, position=position, featured=True)
            offers.offer(entry.key, listed)
    passages = [
        passage
        for record in (exhibition, *stories)
        for passage in record_translations.list_passages(catalogue, record)
    ]
    translation_file.merge_translations(offers, folder, None, passages)


def _merge_story(offers: SeedMerge, entry: SeedEntry, keys: SeedKeys) -> Story:
    values = _resolve_cover(entry.values | {"slug": entry.key}, keys)
    steps, about = values.pop("steps", {}), values.pop("about", [])
    values["object_ids"] = [keys.objects[key] for key in about if key in keys.objects]
    story = offers.offer_for_review(entry.key, build_validated(Story, values))
    for position, (key, step) in enumerate(steps.items()):
        details = [
            look_up(keys.details, each["picture"], "parts.csv") | {"region": each.get("region")}
            for each in step.get("details", [])
            if _is_merged(each["picture"], keys)
        ]
        placed = {"story_id": story.id, "position": position, "details": details}
        offers.offer(f"{entry.key}/{key}", build_validated(Step, step | placed))
    offers.delete_unoffered(Step, f"{entry.key}/")
    return story


def _resolve_cover(values: dict[str, Any], keys: SeedKeys) -> dict[str, Any]:
    cover = (key for key in values.get("cover", []) if _is_merged(key, keys))
    return values | {"cover": [look_up(keys.parts, key, "parts.csv") for key in cover]}


def _is_merged(key: str, keys: SeedKeys) -> bool:
    """Return whether the key's object was merged. It is not if a curator's object has taken its number."""
    return key.partition("/")[0] in keys.objects
