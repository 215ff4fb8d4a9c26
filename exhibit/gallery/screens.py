"""The key that tells the museum's own screens from strangers."""

import secrets

from exhibit.data_folder import DataFolder, write_whole


def screen_key(data: DataFolder) -> str:
    """Made on first use. Deleting its file makes a new one at the next start."""
    if data.screen_key.exists() and (key := data.screen_key.read_text("ascii", "ignore").strip()):
        return key
    key = secrets.token_hex(12)
    write_whole(data.screen_key, key.encode())
    return key
