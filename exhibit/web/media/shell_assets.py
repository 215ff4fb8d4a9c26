"""The style sheets and scripts of the page that the game screens run in, joined to save round trips."""

import re
from collections.abc import Mapping

from exhibit import resources
from exhibit.web.media.bundler import bundle_script

# Not rcssmin, which saves only 1 KB more, and in a nested rule turns `.a :is(.b)` into `.a:is(.b)`.
_COMMENT_OR_INDENT = re.compile(rb"/\*.*?\*/|^ +", re.DOTALL | re.MULTILINE)
_SCRIPTS = ("main.js", "preview.js")

# Under css/, in cascade order. Those after the rule sets' adapt every screen, so they come last.
SHEETS = (
    *("base", "stage", "cards"),
    *("screens/attract", "screens/resting", "screens/home", "screens/panels"),
    *("screens/set_up", "screens/pack", "screens/label"),
    *("screens/story", "screens/story_picture", "screens/story_press"),
    *("screens/table", "screens/table_upright", "screens/table_scenes", "screens/table_lines"),
    *("screens/table_result", "screens/table_help", "screens/table_pointing", "screens/table_my_cards"),
    *sorted(f"rules/{path.stem}" for path in (resources.STATIC / "css/rules").glob("*.css")),
    *("zoom", "zoom_dialog", "desk_bar", "accessibility", "languages", "adapted_layout", "adapted_table"),
    *("themes/gallery", "themes/gallery_stage", "themes/gallery_table"),
    *("sideways/menus", "sideways/table", "sideways/adapted"),
)


def join_sheets(files: Mapping[str, bytes]) -> bytes:
    """Join the sheets into one for css/. Those from its subfolders have one level less to climb."""
    sheets = (files[f"css/{name}.css"].replace(b'url("../../', b'url("../') for name in SHEETS)
    return _COMMENT_OR_INDENT.sub(b"", b"\n".join(sheets))


def build_files(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the joined files, by their paths among the static files."""
    scripts = {f"bundles/{name}": bundle_script(files, f"js/{name}") for name in _SCRIPTS}
    return {"css/shell.css": join_sheets(files), **scripts}
