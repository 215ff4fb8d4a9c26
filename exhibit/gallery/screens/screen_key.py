"""The secret key that identifies the museum's own kiosk screens."""

from exhibit.data_folder import DataFolder, load_or_create_secret


def get_screen_key(data: DataFolder) -> str:
    return load_or_create_secret(data.screen_key, 12)
