"""Previews a plan's effect on the packs of published games, to warn of games that it would break."""

import msgspec

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from exhibit.catalogue.rows import to_plain_values
from exhibit.desk.importer.plan import Plan, Values


def preview_packs(plan: Plan) -> dict[int, list[Part]]:
    """Return the parts that each changed pack would have, by pack id. One made a draft has none."""
    stored = {
        game.object_id: {
            part.id: to_plain_values(part)
            for part in plan.catalogue.find(Part, with_deleted=True, object_id=game.object_id)
        }
        for game in plan.catalogue.find(GameRecord, status="public")
    }
    pack_of = {part_id: pack_id for pack_id, parts in stored.items() for part_id in parts}
    changed, withdrawn = set(), set()
    for write in (write for entry in plan.iter_entries() for write in entry.writes):
        if write.table == Part.table:
            after: Values = msgspec.json.decode(write.after)
            if (pack_id := pack_of.get(write.record_id, after.get("object_id", 0))) in stored:
                changed.add(pack_id)
                stored[pack_id].setdefault(write.record_id, {"id": write.record_id}).update(after)
        elif (
            write.table == MuseumObject.table
            and write.record_id in stored
            and msgspec.json.decode(write.after).get("status") == "draft"
        ):
            withdrawn.add(write.record_id)
    packs = {pack_id: msgspec.convert(list(stored[pack_id].values()), list[Part]) for pack_id in changed}
    return packs | {pack_id: [] for pack_id in withdrawn}
