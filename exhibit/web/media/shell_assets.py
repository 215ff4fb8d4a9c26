"""The style sheets and scripts of the page that the game screens run in, arranged to save round trips."""

import posixpath
import re
from collections.abc import Mapping

from exhibit import resources

JOINED_SHEET = "css/shell.css"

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

_IMPORT = re.compile(rb'^(?:import|export) [^;]*?\bfrom "(\.[^"]+)";', re.MULTILINE)


def join_sheets(files: Mapping[str, bytes]) -> bytes:
    """Join the sheets into one for css/. Those from its subfolders have one level less to climb."""
    return b"\n".join(files[f"css/{name}.css"].replace(b'url("../../', b'url("../') for name in SHEETS)


def list_imports(files: Mapping[str, bytes], script: str) -> list[str]:
    """List the modules that a script imports, directly or not, nearest first."""
    found = [script]
    for name in found:
        for path in _IMPORT.findall(files[name]):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), path.decode()))
            if imported not in found:
                found.append(imported)
    return found[1:]
