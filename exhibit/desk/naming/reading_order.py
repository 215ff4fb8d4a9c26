"""Put the lines of print found in a picture into the order in which a person reads them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from exhibit.scans.text_reader import TextLine

_MIN_CONFIDENCE = 0.7
_MIN_ROWS_IN_COLUMNS = 3


def clean_lines(lines: Iterable[TextLine]) -> list[TextLine]:
    """Tidy each line's spacing, and drop those that are likely to be part of the drawing."""
    tidied = (line._replace(text=_tidy(line.text)) for line in lines if line.confidence >= _MIN_CONFIDENCE)
    return [line for line in tidied if re.search(r"[^\W_].*[^\W_]", line.text)]


def join_in_reading_order(lines: Sequence[TextLine]) -> list[TextLine]:
    """Return whole lines from top to bottom, a column at a time, and then any that run sideways."""
    sideways = sorted((line for line in lines if line.is_sideways), key=lambda line: line.top)
    strips: list[list[TextLine]] = []
    for line in sideways:
        if strips and strips[-1][-1].left < (line.left + line.right) / 2 < strips[-1][-1].right:
            strips[-1].append(line)
        else:
            strips.append([line])
    return [*_read_columns([line for line in lines if not line.is_sideways]), *map(_join, strips)]


def _tidy(text: str) -> str:
    spaced = re.sub(r"(?<=[a-z]\.)(?=[A-Z])", " ", unicodedata.normalize("NFKC", text))
    return " ".join(spaced.split())


def _read_columns(lines: list[TextLine]) -> list[TextLine]:
    rows, ordered = _split_rows(lines), []
    while rows:
        count = 1
        while count < len(rows) and _find_gutter(rows[: count + 1]) is not None:
            count += 1
        gutter = _find_gutter(rows[:count])
        if gutter is None or sum(len(row) > 1 for row in rows[:count]) < _MIN_ROWS_IN_COLUMNS:
            ordered.append(_join(rows.pop(0)))
            continue
        block, rows = [line for row in rows[:count] for line in row], rows[count:]
        ordered += _read_columns([line for line in block if line.right <= gutter])
        ordered += _read_columns([line for line in block if line.right > gutter])
    return ordered


def _split_rows(lines: list[TextLine]) -> list[list[TextLine]]:
    rows: list[list[TextLine]] = []
    for line in sorted(lines, key=lambda line: line.top + line.bottom):
        first = rows[-1][0] if rows else None
        if (
            first
            and (line.top + line.bottom) / 2 < first.bottom
            and (first.top + first.bottom) / 2 > line.top
        ):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.left) for row in rows]


def _find_gutter(rows: list[list[TextLine]]) -> float | None:
    """Return the left edge of a strip that no line crosses, with lines on both sides."""
    first, *others = sorted((line for row in rows for line in row), key=lambda line: line.left)
    edge = first.right
    for line in others:
        if line.left > edge:
            return edge
        edge = max(edge, line.right)
    return None


def _join(pieces: list[TextLine]) -> TextLine:
    texts, confidences, lefts, tops, rights, bottoms = zip(*pieces, strict=True)
    return TextLine(" ".join(texts), min(confidences), min(lefts), min(tops), max(rights), max(bottoms))
