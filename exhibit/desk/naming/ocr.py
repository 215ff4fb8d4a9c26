"""Read an object's pictures as a job, and suggest titles, inscriptions and a transcription from the result.

The result stays with the job, outside the catalogue. It is keyed by each picture's fingerprint, so words
read before a rescan or a restore are never offered for another picture.
"""

from dataclasses import dataclass
from typing import Any

import msgspec

from exhibit.catalogue.visibility import Picture, ShownObject, ShownPart
from exhibit.data_folder import DataFolder
from exhibit.desk.jobs import Progress
from exhibit.desk.naming.loader import load_object
from exhibit.desk.naming.reading_order import clean_lines, join_in_reading_order
from exhibit.desk.naming.titles import Title, choose_titles
from exhibit.errors import ExhibitError
from exhibit.gallery.sized_pictures import render_sized_picture
from exhibit.scans import text_reader
from exhibit.scans.decoder import ScanError
from exhibit.scans.text_reader import TextLine

MAX_PICTURES = 500
_CARD_SIDE = 960
_PAGE_SIDE = 1920
_PAGE_KINDS = ("leaflet", "instructions")


@dataclass(frozen=True)
class PartReading:
    shown: ShownPart
    picture: Picture
    title: Title
    inscriptions: str

    @property
    def offered_title(self) -> str:
        """The title that was read, unless the card has one that a curator or a source gave it."""
        is_open = self.shown.title_is_supplied or not self.shown.part.title
        return (self.title.text if is_open else "") or self.shown.part.title


@dataclass(frozen=True)
class Reading:
    parts: list[PartReading]
    pages: list[Picture]
    transcription: str
    unread_count: int  # pictures that are new since the job, or that it could not open


def list_pictures(shown: ShownObject) -> list[Picture]:
    """Return the pictures that can be read, once each."""
    pictures = [*(front for _, front in _list_fronts(shown)), *_list_pages(shown)]
    return list({picture.fingerprint: picture for picture in pictures}.values())


def read_pictures(data: DataFolder, _author: str, progress: Progress, *, object_id: int) -> dict[str, Any]:
    """The job. Return the lines in each picture."""
    shown = load_object(data, object_id)
    pictures, pages = list_pictures(shown), _list_pages(shown)
    if len(pictures) > MAX_PICTURES:
        raise ExhibitError(f"Up to {MAX_PICTURES} pictures can be read, and this has {len(pictures):,}.")
    reader, found = text_reader.TextReader(), {}
    for done, picture in enumerate(pictures):
        progress(done, len(pictures), f"Reading picture {done + 1} of {len(pictures)}")
        side = _PAGE_SIDE if picture in pages else _CARD_SIDE
        try:
            found[picture.fingerprint] = reader.read(render_sized_picture(data, picture, side, "webp"))
        except ScanError:
            continue  # the page counts it as unread
    return {"lines": found}


def build_reading(shown: ShownObject, result: dict[str, Any]) -> Reading:
    """Return the suggestions for the object as it is now, from a job's result."""
    found = msgspec.convert(result["lines"], dict[str, list[TextLine]])
    lines = {key: join_in_reading_order(clean_lines(each)) for key, each in found.items()}

    def transcribe(picture: Picture) -> str:
        """A stand-in's words are no evidence of what is printed on the object."""
        return "" if picture.scan.stand_in else "\n".join(line.text for line in lines[picture.fingerprint])

    fronts = [(part, front) for part, front in _list_fronts(shown) if front.fingerprint in lines]
    cards = {part.part.id: lines[front.fingerprint] for part, front in fronts if part.part.kind == "card"}
    titles = dict(zip(cards, choose_titles(list(cards.values())), strict=True))
    pages = [page for page in _list_pages(shown) if page.fingerprint in lines]
    return Reading(
        [
            PartReading(part, front, titles.get(part.part.id, Title("")), transcribe(front))
            for part, front in fronts
        ],
        pages,
        "\n\n".join(filter(None, map(transcribe, pages))),
        sum(picture.fingerprint not in lines for picture in list_pictures(shown)),
    )


def _list_fronts(shown: ShownObject) -> list[tuple[ShownPart, Picture]]:
    parts = (each for each in shown.parts if each.part.kind not in _PAGE_KINDS)
    return [(each, front) for each in parts if (front := each.picture("front"))]


def _list_pages(shown: ShownObject) -> list[Picture]:
    """Return every side of the leaflets and instructions, or the object's own pictures if it has no parts."""
    sides = [side for each in shown.parts if each.part.kind in _PAGE_KINDS for side in each.pictures]
    backs = {back.scan.id for card in shown.cards if (back := card.picture("back"))}
    pictures = (picture for _, picture in (sides if shown.parts else shown.own_pictures))
    return [each for each in pictures if not each.scan.stand_in and each.scan.id not in backs]
