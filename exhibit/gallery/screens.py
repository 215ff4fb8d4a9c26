"""The key that tells the museum's own screens from strangers."""

import secrets

from exhibit.data_folder import DataFolder, write_whole
from exhibit.errors import ExhibitError


def screen_key(data: DataFolder) -> str:
    """Made on first use. Deleting its file makes a new one at the next start."""
    try:
        key = data.screen_key.read_text("ascii", "ignore").strip() if data.screen_key.exists() else ""
        if not key:
            key = secrets.token_hex(12)
            write_whole(data.screen_key, key.encode())
    except OSError as error:
        raise ExhibitError(f"Cannot use {data.screen_key} ({str(error.strerror).lower()}).") from error
    return key
