"""What a screen polls for: a version of its content, and whether it should rest."""

from exhibit.gallery.screens import content, resting
from exhibit.web import audiences, db


def serialize_edition() -> dict[str, object]:
    catalogue, data, screen = db.get_catalogue(), db.get_data_folder(), audiences.get_screen()
    version = content.get_content_version(catalogue, data)
    return {
        # A browser whose key is replaced must fetch everything again, as an online visitor.
        "edition": f"{version}-{screen.id}" if screen else version,
        "isResting": bool(screen and resting.find_rest_reason(catalogue, data, screen)),
    }
