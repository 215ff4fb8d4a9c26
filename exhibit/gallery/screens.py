"""The key that tells the museum's own screens from strangers."""

from exhibit.data_folder import DataFolder, lasting_secret


def screen_key(data: DataFolder) -> str:
    return lasting_secret(data.screen_key, 12)
