"""What a screen polls for: a version of its content, and whether it should rest."""

from exhibit.gallery.screens import content, resting
from exhibit.web import audiences, db


def serialize_edition() -> dict[str, object]:
    catalogue, data, screen = db.get_catalogue(), db.get_data_folder(), audiences.get_screen()
    version = content.get_content_version(catalogue, data)
    needs_key = audiences.has_revoked_key()
    return {
        # A browser whose key is replaced must fetch everything again, without gallery-only pictures.
        "edition": f"{version}-{screen.id}" if screen else version,
        "isResting": needs_key or bool(screen and resting.find_rest_reason(catalogue, data, screen)),
        "needsKey": needs_key,
    }
