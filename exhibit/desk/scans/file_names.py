"""Clean and parse the names of scan files."""

import re
import unicodedata
from pathlib import PurePosixPath

from exhibit.text import drop_unprintable, upper_first

MAX_FILE_NAME_LENGTH = 255
SCANNER_WORDS = {
    *("scan", "scans", "scanned", "rescan", "img", "image", "photo", "dsc", "dpi", "card", "cards", "no"),
    *("copy", "final", "new", "edit", "edited", "crop", "cropped", "side", "seite", "carte", "karte"),
    *("copie", "kopie", "view"),
}
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_LINKING_WORDS = ("of", "the", "and")


def clean_file_name(name: str) -> str:
    """Return an uploaded file's name without folders or unprintable characters, cut to the length limit."""
    name = drop_unprintable(re.sub(r"\s", " ", re.split(r"[/\\]", name)[-1]))
    return unicodedata.normalize("NFC", name).strip()[-MAX_FILE_NAME_LENGTH:] or "A file with no name"


def strip_extension(name: str) -> str:
    """Return the name without its suffix, if the suffix looks like a file extension."""
    has_extension = re.fullmatch(r"\.[A-Za-z][A-Za-z0-9]{1,3}", PurePosixPath(name).suffix)
    return PurePosixPath(name).stem if has_extension else name


def split_name(text: str) -> list[str]:
    """Split text at separators, digits and camelCase boundaries, keeping its spelling."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[0-9])(?=[^0-9])|(?<=[^0-9])(?=[0-9])", " ", text)
    return [piece for piece in re.split(r"[\s_.,()\[\]+#–-]+", spaced) if piece]


def normalise_words(text: str) -> list[str]:
    """Split text into words, normalised so that different spellings of a name compare equal."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    found = re.findall(r"[^\W_]+", re.sub("['’]", "", " ".join(split_name(plain))).casefold())
    numbered = (str(_NUMBER_WORDS.index(word) + 1) if word in _NUMBER_WORDS else word for word in found)
    return [re.sub("^0+(?=[0-9])", "", word) for word in numbered if word not in _LINKING_WORDS]


def format_title(parts: list[str]) -> str:
    """Join words into a title with a capital first letter. All-capital names are lowered, unless short."""
    title = " ".join(parts)
    title = title.lower() if title.isupper() and max(map(len, parts)) > 3 else title
    return upper_first(title)
