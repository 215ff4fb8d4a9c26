"""The paths of the seed data, templates, static files and translations that ship with the exhibit."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

CHECKOUT = _ROOT if _PACKAGE.parent == _ROOT else None
SEED_RECORDS = _ROOT / "catalogue"
SEED_SCANS = _ROOT / "scans"
TEMPLATES = _ROOT / "templates"
STATIC = _PACKAGE / "static"
LANGUAGES = _PACKAGE / "languages"
