"""Visibility rules: which objects, parts and pictures each audience (web or kiosk) may see."""

from collections import defaultdict
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from exhibit.catalogue.records import GameRecord, MuseumObject, Part, PictureView, Placement, Scan
from exhibit.catalogue.records.objects import CardShape
from exhibit.catalogue.rows import from_row, query_dicts
from exhibit.catalogue.store import Catalogue

Audience = Literal["kiosk", "web"]

_PICTURES = "SELECT scans.*, sha256, media_type FROM scans JOIN originals ON originals.id = original_id"
# An earlier release drew some files of these types wrongly, so their pictures have new keys.
_REDRAWN_TYPES = ("image/tiff", "image/jp2")
_ON_A_PUBLIC_OBJECT = """EXISTS (
    SELECT 1 FROM placements
    JOIN objects ON objects.id = placements.object_id
    LEFT JOIN parts ON parts.id = part_id
    WHERE scan_id = scans.id AND status = 'public'
    AND NOT placements.deleted AND NOT objects.deleted AND parts.deleted IS NOT 1)"""


def build_visibility_sql(audience: Audience) -> str:
    """Return the SQL condition on `scans` for pictures that this audience may see today.

    This is the one rule for a picture's terms. It does not check that the object is public.
    """
    return (
        f"scans.on_{audience} AND NOT scans.deleted AND NOT scans.withheld"
        " AND (scans.shown_until = '' OR scans.shown_until >= date('now', 'localtime'))"
    )


class Picture(Struct, frozen=True):
    scan: Scan
    original_sha256: str
    media_type: str = ""  # the original's
    card_shape: CardShape = ""  # its pack's, where it is shown as the front or back of a card

    @property
    def key(self) -> str:
        """The picture's identifier in URLs. It changes whenever the pixels do."""
        return self._build_key(is_redrawn=self.media_type in _REDRAWN_TYPES)

    def has_key(self, key: str) -> bool:
        """Return whether a URL's key is this picture's. Links from before it was redrawn still count."""
        return key in (self.key, self._build_key(is_redrawn=False))

    def _build_key(self, *, is_redrawn: bool) -> str:
        scan = self.scan
        pixels = f"{self.original_sha256} {scan.page} {scan.corners} {scan.rotation}"
        if scan.largest_side:
            pixels += f" {scan.largest_side}"
        if is_redrawn:
            pixels += " redrawn"
        return f"{scan.id}-{sha256(pixels.encode()).hexdigest()[:16]}"

    @property
    def fingerprint(self) -> str:
        """Changes when the picture is replaced, recropped or turned, but not when its terms change."""
        scan = self.scan
        cut = f"{self.original_sha256} {scan.page} {scan.corners} {scan.rotation}"
        return sha256(cut.encode()).hexdigest()[:16]

    @property
    def size(self) -> tuple[int, int]:
        """The largest width and height that may be served to the public."""
        width, height = self.scan.width, self.scan.height
        scale = min(1, (self.scan.largest_side or max(width, height)) / max(width, height))
        return max(1, round(width * scale)), max(1, round(height * scale))


@dataclass(frozen=True)
class ShownPart:
    """A part with its visible pictures."""

    part: Part
    set_name: str | None  # its pair or family
    pictures: list[tuple[PictureView, Picture]]

    @property
    def title_is_supplied(self) -> bool:
        return "title" in self.part.supplied

    def picture(self, view: PictureView) -> Picture | None:
        return next((picture for shown, picture in self.pictures if shown == view), None)


@dataclass(frozen=True)
class ShownObject:
    """An object with its parts, its visible pictures and its published games."""

    item: MuseumObject
    own_pictures: list[tuple[PictureView, Picture]]
    parts: list[ShownPart]
    games: list[GameRecord]

    @property
    def cards(self) -> list[ShownPart]:
        return [shown for shown in self.parts if shown.part.kind == "card"]

    @property
    def pictures(self) -> list[Picture]:
        """Every picture of the object and its parts, once each."""
        placed = [*self.own_pictures, *(pair for shown in self.parts for pair in shown.pictures)]
        return list({picture.scan.id: picture for _, picture in placed}.values())

    @property
    def has_stand_ins(self) -> bool:
        return any(picture.scan.stand_in for picture in self.pictures)

    @property
    def has_stand_in_cover(self) -> bool:
        return any(picture.scan.stand_in for picture in self.cover_pictures())

    def find_part(self, part_id: int) -> ShownPart | None:
        return next((shown for shown in self.parts if shown.part.id == part_id), None)

    def cover_pictures(self) -> list[Picture]:
        own = [picture for _, picture in self.own_pictures[:1]]
        return own or [picture for shown in self.cover() if (picture := shown.picture("front"))]

    def cover(self, game: GameRecord | None = None) -> list[ShownPart]:
        """Return up to three parts to represent the object: the game's cover, or else the first pictured."""
        game = game or next(iter(self.games), None)
        by_id = {shown.part.id: shown for shown in self.parts}
        chosen = [by_id[part_id] for part_id in (game.cover if game else ()) if part_id in by_id]
        return (chosen or [shown for shown in self.parts if shown.picture("front")])[:3]


def get_set_name(part: Part, game: GameRecord) -> str | None:
    """Return the name of a card's set (its pair or family), or None if it lacks the game's traits."""
    if part.kind != "card" or not all(trait in part.traits for trait in game.match_traits):
        return None
    return ", ".join(part.traits[trait] for trait in game.match_traits)


def find_public_object(catalogue: Catalogue, audience: Audience, **equal_to: Any) -> ShownObject | None:
    found = catalogue.find(MuseumObject, status="public", **equal_to)
    return build_shown_object(catalogue, found[0], audience) if found else None


def build_shown_object(catalogue: Catalogue, item: MuseumObject, audience: Audience | None) -> ShownObject:
    """Return an object as this audience sees it, or would once it is published.

    If `audience` is None, every picture is included.
    """
    placed_here = "scans.id IN (SELECT scan_id FROM placements WHERE placements.object_id = ?)"
    terms = build_visibility_sql(audience) if audience else "NOT scans.deleted"
    placements = catalogue.find(Placement, object_id=item.id)
    allowed = _query_pictures(catalogue, f"{placed_here} AND {terms}", item.id) if placements else []
    pictures = {each.scan.id: each for each in allowed}
    placed: defaultdict[int | None, list[tuple[PictureView, Picture]]] = defaultdict(list)
    all_parts = catalogue.find(Part, object_id=item.id)
    shaped = {part.id for part in all_parts if part.kind == "card" and item.card_shape}
    for placement in placements:
        if picture := pictures.get(placement.scan_id):
            if placement.part_id in shaped and placement.view in ("front", "back"):
                picture = replace(picture, card_shape=item.card_shape)
            placed[placement.part_id].append((placement.view, picture))
    games = catalogue.find(GameRecord, object_id=item.id)
    parts = [
        ShownPart(part, get_set_name(part, games[0]) if games else None, placed[part.id])
        for part in all_parts
    ]
    return ShownObject(item, placed[None], parts, [game for game in games if game.status == "public"])


def find_public_picture(catalogue: Catalogue, audience: Audience, key: str) -> Picture | None:
    """Return the picture with this key, if this audience may still see it."""
    where = f"scans.id = ? AND {build_visibility_sql(audience)} AND {_ON_A_PUBLIC_OBJECT}"
    found = _query_pictures(catalogue, where, key.partition("-")[0])
    return next((picture for picture in found if picture.has_key(key)), None)


def find_any_picture(catalogue: Catalogue, scan_id: int | str) -> Picture | None:
    """Return a scan's picture whatever its terms, placed or not. For the desk only."""
    return next(iter(_query_pictures(catalogue, "scans.id = ?", scan_id)), None)


def _query_pictures(catalogue: Catalogue, where: str, value: int | str) -> list[Picture]:
    rows = query_dicts(catalogue.db, f"{_PICTURES} WHERE NOT originals.deleted AND {where}", [value])
    return [Picture(from_row(Scan, row), row["sha256"], row["media_type"]) for row in rows]
