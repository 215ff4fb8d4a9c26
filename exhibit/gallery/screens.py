"""The secret key that identifies the museum's own kiosk screens."""

from exhibit.data_folder import DataFolder, lasting_secret


def screen_key(data: DataFolder) -> str:
    return lasting_secret(data.screen_key, 12)
