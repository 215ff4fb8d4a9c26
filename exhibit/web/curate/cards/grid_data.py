"""The data in one page of the parts grid, from stored parts or a submitted form, and its validation."""

import re
from dataclasses import dataclass, field

from flask import request

from exhibit.catalogue.records import Part
from exhibit.catalogue.records.fields import MAX_LINE_LENGTH, MAX_NAME_LENGTH, MAX_PROSE_LENGTH
from exhibit.web.curate.cards.part_edits import KINDS, STATES
from exhibit.web.curate.forms import clean_text

MAX_PARTS = 2000
MAX_COLUMNS = 100
FIELDS = ("title", "kind", "state", "state_note")


@dataclass(frozen=True)
class Column:
    was: str  # the name when the form was rendered
    name: str
    is_removed: bool = False


@dataclass(frozen=True)
class Row:
    part: Part
    was_at: str  # the position when the form was rendered
    place: str
    values: dict[str, str]
    traits: list[str]  # by column
    is_ticked: bool = False


@dataclass(frozen=True)
class Grid:
    columns: list[Column]
    rows: list[Row]
    new_column: str = ""
    new_names: str = ""
    new_kind: str = "card"
    problems: dict[str, str] = field(default_factory=dict)  # by the id of the control

    @property
    def new_rows(self) -> list[list[str]]:
        """The rows to add, parsed from tab-separated lines of a title and then any traits."""
        lines = (line.rstrip() for line in self.new_names.splitlines())
        return [[cell.strip() for cell in line.split("\t")] for line in lines if line]

    @property
    def column_names(self) -> list[str]:
        """The column names as they will be after saving."""
        names = [column.name for column in self.columns if not column.is_removed]
        return names + [self.new_column] * bool(self.new_column)


def build_from_parts(parts: list[Part], first_place: int, columns: list[str]) -> Grid:
    rows = [
        Row(
            part,
            str(place),
            str(place),
            {name: getattr(part, name) for name in FIELDS},
            [part.traits.get(name, "") for name in columns],
        )
        for place, part in enumerate(parts, first_place)
    ]
    return Grid([Column(name, name) for name in columns], rows)


def parse_from_request(every_part: list[Part]) -> Grid:
    form = request.form
    removed, ticked = form.getlist("remove_column"), set(form.getlist("ticked"))
    columns = [
        Column(was, clean_text(form.get(f"column-{number}", was)), str(number) in removed)
        for number, was in enumerate(form.getlist("column")[: MAX_COLUMNS + 1])
    ]
    by_id = {str(part.id): part for part in every_part}
    rows = [
        Row(
            by_id[key],
            form.get(f"was_at-{key}", ""),
            clean_text(form.get(f"place-{key}")),
            {name: clean_text(form.get(f"{name}-{key}", getattr(by_id[key], name))) for name in FIELDS},
            [clean_text(form.get(f"trait-{number}-{key}")) for number in range(len(columns))],
            key in ticked,
        )
        for key in dict.fromkeys(form.getlist("row"))
        if key in by_id
    ]
    return Grid(
        columns,
        rows,
        clean_text(form.get("new_column")),
        form.get("new_names", ""),
        form.get("new_kind", "card"),
    )


def validate(sheet: Grid, part_count: int, action: str) -> None:
    """Validate the grid, adding any errors to its `problems`."""
    _validate_columns(sheet)
    for row in sheet.rows:
        _validate_row(sheet, row)
    ticked = sum(row.is_ticked for row in sheet.rows)
    if action in ("duplicate", "delete") and not ticked:
        sheet.problems["parts"] = f"Tick the rows to {action} first."
    added = len(sheet.new_rows) + ticked * (action == "duplicate")
    if added and part_count + added > MAX_PARTS:
        sheet.problems["new_names"] = (
            f"An object can have {MAX_PARTS:,} parts, and this would make {part_count + added:,}."
        )
    if sheet.new_kind not in KINDS:
        sheet.problems["new_kind"] = "Choose what kind of part to add."
    for number, (title, *traits) in enumerate(sheet.new_rows, 1):
        if len(traits) > len(sheet.column_names):
            problem = "has more cells than there are columns. Add the columns first"
        elif len(title) > MAX_LINE_LENGTH or any(len(trait) > MAX_NAME_LENGTH for trait in traits):
            problem = (
                f"is too long. A title can have {MAX_LINE_LENGTH:,} characters, and a trait {MAX_NAME_LENGTH}"
            )
        else:
            continue
        sheet.problems.setdefault("new_names", f"New row {number} {problem}.")


def _validate_columns(sheet: Grid) -> None:
    by_control = {f"column-{n}": each for n, each in enumerate(sheet.columns) if not each.is_removed}
    if sheet.new_column:
        by_control["new_column"] = Column("", sheet.new_column)
    names = [each.name.casefold() for each in by_control.values()]
    for control, column in by_control.items():
        if not 1 <= len(column.name) <= MAX_NAME_LENGTH:
            sheet.problems[control] = f"A column needs a name of 1 to {MAX_NAME_LENGTH} characters."
        elif column.name != column.was and names.count(column.name.casefold()) > 1:
            sheet.problems[control] = f"There is already a column called “{column.name}”."
    if sheet.new_column and len(by_control) > MAX_COLUMNS:
        sheet.problems["new_column"] = f"There can be {MAX_COLUMNS} columns of traits."


def _validate_row(sheet: Grid, row: Row) -> None:
    def add_error(control: str, problem: str) -> None:
        sheet.problems[f"{control}-{row.part.id}"] = f"Row {row.was_at}: {problem}."

    if not re.fullmatch("0*[1-9][0-9]{0,5}", row.place) or len(row.place) > 9:
        add_error("place", "give its place as a whole number, from 1")
    for name, choices in (("kind", KINDS), ("state", STATES)):
        if row.values[name] not in choices:
            add_error(name, f"choose its {name} from the list")
    texts = [("title", "the title", row.values["title"], MAX_LINE_LENGTH)]
    texts += [("state_note", "the note", row.values["state_note"], MAX_PROSE_LENGTH)]
    texts += [
        (f"trait-{n}", f"“{sheet.columns[n].was}”", text, MAX_NAME_LENGTH)
        for n, text in enumerate(row.traits)
    ]
    for control, label, text, max_length in texts:
        if len(text) > max_length:
            add_error(control, f"{label} can have {max_length:,} characters, and it has {len(text):,}")
