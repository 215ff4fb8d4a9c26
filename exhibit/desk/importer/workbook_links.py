"""Finds the links in a workbook, whose URLs are not part of any cell's text."""

import html
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from exhibit.desk.importer.cells import Row
from exhibit.desk.importer.merged_cells import read_blocks
from exhibit.text import truncate

_FORMULA = re.compile(rb'HYPERLINK\((?:"|&quot;)?([^"<,;)]{1,2000}?)(?:&quot;|["<,;)])')
_XLSX_LINK = re.compile(rb'<Relationship(?=[^<>]{0,4000}/hyperlink")[^<>]{0,4000} Target="([^"<>]+)"')
_ODS_LINK = re.compile(rb'<text:a [^<>]{0,200}?xlink:href="([^"<>]+)"')
# The class ID of a URL moniker, its length, and then the URL in UTF-16.
_XLS_LINK = re.compile(
    re.escape(bytes.fromhex("e0c9ea79f9bace118c8200aa004ba90b")) + rb".{4}((?:[ -~]\0){1,2000})", re.DOTALL
)


def describe_dropped_links(path: Path, sample: list[Row]) -> list[str]:
    """Return a note if the workbook has a link whose URL is not the text of a cell in `sample`."""
    texts = {cell.strip().rstrip("/") for row in sample for cell in row.cells}
    for url in _iter_urls(path):
        if not {url.rstrip("/"), re.sub("^(mailto:|https?://)", "", url).rstrip("/")} & texts:
            return [
                f"The workbook has links, such as “{truncate(url, 200)}”. Only a link’s text is imported."
                " To keep its address, put that in a cell of its own."
            ]
    return []


def _iter_urls(path: Path) -> Iterator[str]:
    with path.open("rb") as file:
        if file.read(2) != b"PK":  # not `is_zipfile`, since an xls file may have a zipped theme inside
            for block in read_blocks(file):
                yield from (url.decode("utf-16-le") for url in _XLS_LINK.findall(block))
            return
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name == "content.xml" or name.startswith("xl/worksheets/"):
                patterns = (_XLSX_LINK,) if name.endswith(".rels") else (_FORMULA, _ODS_LINK)
                with archive.open(name) as member:
                    for block in read_blocks(member):
                        urls = (url for pattern in patterns for url in pattern.findall(block))
                        yield from (html.unescape(url.decode(errors="replace")) for url in urls)
