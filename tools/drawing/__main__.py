"""Render the stand-in pictures into scans/, or preview them on a contact sheet."""

import sys
from argparse import ArgumentParser, Namespace
from fnmatch import filter as matching
from pathlib import Path

from tools.drawing.discovery import discover
from tools.drawing.render import PROJECT, SCAN_HEIGHT, RenderError, contact_sheet, render, save_scan

PREVIEW_HEIGHT = 660


def main() -> None:
    """Run the command."""
    arguments = _parse_arguments()
    found = discover()
    for problem in found.problems:
        print(problem, file=sys.stderr)
    if found.problems and not arguments.patterns:
        sys.exit("Not every picture can be drawn. Mend the above, or name the pictures you want.")
    names = _select(list(found.pictures), arguments.patterns or ["*"])
    pictures = [found.pictures[name]() for name in names]
    if arguments.sheet:
        sheet = contact_sheet(list(render(pictures, arguments.height or PREVIEW_HEIGHT)))
        arguments.sheet.parent.mkdir(parents=True, exist_ok=True)
        sheet.save(arguments.sheet)
        print(f"{arguments.sheet}: {', '.join(names)}")
        return
    for name, image in zip(names, render(pictures, SCAN_HEIGHT), strict=True):
        path = save_scan(name, image)
        print(f"{path.relative_to(PROJECT)}  {path.stat().st_size / 1000:.0f} KB")


def _parse_arguments() -> Namespace:
    parser = ArgumentParser(prog="python -m tools.drawing", description=__doc__)
    parser.add_argument(
        "patterns", nargs="*", metavar="PATTERN", help="such as 'happy-families/bun-*' (default: everything)"
    )
    parser.add_argument(
        "--sheet", type=Path, metavar="FILE.png", help="write a contact sheet and leave scans/ alone"
    )
    parser.add_argument(
        "--height", type=int, metavar="PX", help=f"of each picture on the sheet (default: {PREVIEW_HEIGHT})"
    )
    arguments = parser.parse_args()
    if arguments.height is not None and (arguments.height < 1 or not arguments.sheet):
        parser.error("--height goes with --sheet, and must be above zero")
    if arguments.sheet and arguments.sheet.suffix.lower() != ".png":
        parser.error("the name after --sheet must end in .png")
    return arguments


def _select(names: list[str], patterns: list[str]) -> list[str]:
    selected: list[str] = []
    for pattern in patterns:
        matches = matching(names, pattern)
        if not matches:
            sys.exit(f"No picture matches '{pattern}'. Names look like 'old-maid/tennis'.")
        selected += [name for name in matches if name not in selected]
    return selected


if __name__ == "__main__":
    try:
        main()
    except RenderError as error:
        sys.exit(str(error))
