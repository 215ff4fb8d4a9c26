"""Which cards a fact is about, and how it follows them when a trait or its value is renamed."""

from collections.abc import Sequence

from msgspec.structs import replace

from exhibit.catalogue.records import Fact, Part
from exhibit.catalogue.store import Catalogue, Edit

Trait = tuple[str, str]  # a name and its value

# One row for each fact that matches none of its object's cards, holding the object's id.
UNMATCHED_FACTS = """
    SELECT object_id AS id FROM facts WHERE NOT deleted AND NOT EXISTS (
        SELECT 1 FROM parts WHERE parts.object_id = facts.object_id AND NOT parts.deleted AND (
            parts.id = part_id OR part_id IS NULL
            AND EXISTS (
                SELECT 1 FROM json_each(traits) AS own WHERE key = trait AND own.value = facts.value)))"""
_CHANGED_PACKS = """
    SELECT DISTINCT object_id FROM revisions JOIN parts ON record_table = 'parts' AND parts.id = record_id
    WHERE revisions.id > ? AND object_id IN (SELECT object_id FROM facts WHERE NOT deleted)"""


def is_about(fact: Fact, part: Part) -> bool:
    return part.id == fact.part_id if fact.part_id else part.traits.get(fact.trait) == fact.value


def follow_cards(edit: Edit) -> list[Fact]:
    """Move each fact whose trait or value this edit renamed. Return those that it left with no card."""
    catalogue, stranded = edit.catalogue, []
    for (object_id,) in catalogue.db.execute(_CHANGED_PACKS, [edit.revision_before]).fetchall():
        every_part = catalogue.find(Part, with_deleted=True, object_id=object_id)
        parts = [part for part in every_part if not part.deleted]
        facts = catalogue.find(Fact, object_id=object_id)
        unmatched = [fact for fact in facts if not any(is_about(fact, part) for part in parts)]
        before = [_get_state_before(edit, part) for part in every_part] if unmatched else []
        taken = {(fact.trait, fact.value) for fact in facts}
        for fact in unmatched:
            if not (former := [part for part in before if not part.deleted and is_about(fact, part)]):
                continue
            renamed = None if fact.part_id else _find_new_name(catalogue, fact, former, parts)
            if renamed and renamed not in taken:
                taken.add(renamed)
                edit.save(replace(fact, trait=renamed[0], value=renamed[1]))
            else:
                stranded.append(fact)
    return stranded


def _get_state_before(edit: Edit, part: Part) -> Part:
    for revision in reversed(edit.catalogue.history(part, after=edit.revision_before)):
        earlier = revision.before or {"deleted": True}
        part = replace(part, **{name: earlier[name] for name in ("traits", "deleted") if name in earlier})
    return part


def _find_new_name(
    catalogue: Catalogue, fact: Fact, former: list[Part], parts: Sequence[Part]
) -> Trait | None:
    """Return the trait that the `former` cards have all gained, unless it joins them to another set."""
    now = {part.id: part for part in parts}
    gains = [now[part.id].traits.items() - part.traits.items() for part in former if part.id in now]
    shared = sorted(
        set.intersection(*gains) if gains else (),
        key=lambda each: (each[0] != fact.trait, each[1] != fact.value, each),
    )
    for name, value in shared[:1]:
        # A set may be renamed one card at a time, so some of its cards have the new name already.
        if all(_was_about(catalogue, fact, part) for part in parts if part.traits.get(name) == value):
            return name, value
    return None


def _was_about(catalogue: Catalogue, fact: Fact, part: Part) -> bool:
    earlier = ((each.before or {}).get("traits", {}) for each in catalogue.history(part))
    return any(fact.value in traits.values() for traits in earlier)
