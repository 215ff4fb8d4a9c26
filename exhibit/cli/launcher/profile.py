"""Create a fresh browser profile, in a folder that the browser is allowed to use."""

import json
import os
import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

_PROFILE_BYTES = 150_000_000
_MAX_SCRIPT_BYTES = 65_536
_PREFERENCES = {"translate": {"enabled": False}, "printing": {"enabled": False}}


def create_profile(program: str) -> Path:
    """Create a profile folder, in memory if possible so that a full disk or a power cut cannot damage it."""
    profile = Path(tempfile.mkdtemp(prefix="exhibit-kiosk-", dir=_choose_folder(program)))
    (profile / "Default").mkdir()
    (profile / "Default/Preferences").write_text(json.dumps(_PREFERENCES))
    return profile


def _choose_folder(program: str) -> Path | None:
    """Return the folder to create the profile in, or None for the system's temporary folder."""
    runtime, snap = os.environ.get("XDG_RUNTIME_DIR", ""), _find_snap(program)
    if snap is None:
        return next((Path(folder) for folder in (runtime, "/dev/shm") if _has_room(folder)), None)
    # A snap is confined to folders that bear its name, and has a /tmp of its own.
    folder = Path(runtime, f"snap.{snap}") if _has_room(runtime) else Path.home() / "snap" / snap / "common"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _has_room(folder: str) -> bool:
    return os.access(folder, os.W_OK) and shutil.disk_usage(folder).free > _PROFILE_BYTES


def _find_snap(program: str) -> str | None:
    """Return the name of the snap that a program starts, if any. Ubuntu's `chromium-browser` starts one."""
    path, clues = Path(program), [program]
    with suppress(OSError):
        if path.is_symlink():
            clues.append(str(path.readlink()))
        with path.open("rb") as file:
            if file.read(2) == b"#!":
                clues.append(file.read(_MAX_SCRIPT_BYTES).decode(errors="replace"))
    found = re.search(r"/snap/bin/([\w-]+)", "\n".join(clues))
    return found[1] if found else None
