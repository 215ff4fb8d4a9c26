"""The page that maps a file's columns to fields."""

import re

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.desk.importer import mappings, upload_jobs
from exhibit.desk.importer.columns import OTHER, Mapping, find_column
from exhibit.desk.importer.pipeline import Request
from exhibit.desk.importer.table_reader import OTHER_PREFIX, ReadOptions
from exhibit.desk.importer.text_encodings import NOT_UNICODE
from exhibit.desk.importer.upload_jobs import Preview, Survey, Upload
from exhibit.web import db
from exhibit.web.curate import edits, jobs
from exhibit.web.curate.imports import helpers

_ENCODINGS = {
    "": "Work it out",
    "UTF-8": "Unicode (UTF-8)",
    "Windows-1252": "Western European (Windows)",
    "mac-roman": "Western European (old Mac)",
    "cp850": "Western European (DOS)",
    "Windows-1250": "Central European (Windows)",
    "ISO-8859-2": "Central European (ISO)",
    "mac-latin2": "Central European (old Mac)",
    "cp852": "Central European (DOS)",
    "Windows-1257": "Baltic (Windows)",
    "Windows-1251": "Cyrillic (Windows)",
    "KOI8-R": "Cyrillic (KOI8-R)",
    "mac-cyrillic": "Cyrillic (old Mac)",
    "cp866": "Cyrillic (DOS)",
    "Windows-1253": "Greek (Windows)",
    "ISO-8859-7": "Greek (ISO)",
    "mac-greek": "Greek (old Mac)",
    "Windows-1254": "Turkish (Windows)",
}


def start_survey(upload: Upload, import_request: Request, mapping_name: str = "") -> str:
    """Save the request and start the job that finds the file's columns. Return the job's URL."""
    upload.write(import_request)
    upload.delete(Survey)
    upload.delete(Preview)
    return jobs.start_job(
        upload_jobs.survey_upload,
        title=f"Reading {import_request.file_name}",
        leads_to=url_for(".columns", token=upload.token),
        token=upload.token,
        saved=mappings.list_saved(db.get_catalogue(), for_cards=bool(import_request.pack_id)),
        wanted=mapping_name,
    )


def page(token: str) -> ResponseReturnValue:
    upload, import_request = helpers.get_upload_or_abort(token)
    survey = upload.read(Survey) or Survey(problem="The file has not been read. Choose it again.")
    chosen = {column.name: import_request.chosen.get(column.name, column.field) for column in survey.columns}
    problems: list[tuple[str, str]] = []
    if request.method == "POST" and not survey.problem:
        fields = (request.form.get(f"column-{index}") for index in range(len(chosen)))
        chosen = {
            name: field if field in import_request.fields.choices else OTHER
            for name, field in zip(chosen, fields, strict=True)
        }
        import_request = replace(
            import_request,
            chosen=chosen,
            public="public" in request.form,
            trust_numbers="trust_numbers" in request.form,
            remove_tags="remove_tags" in request.form,
        )
        if not (problems := [] if survey.is_json else _validate_mapping(import_request)):
            _save_mapping(import_request)
            return redirect(start_preview(upload, import_request), 303)
    return render_template(
        "curate/imports/columns.html",
        token=token,
        import_request=import_request,
        pack=helpers.get_pack(import_request.pack_id),
        survey=survey,
        chosen=chosen,
        problems=problems,
        lacks=_describe_missing_column(import_request, chosen),
        other_prefix=OTHER_PREFIX,
        encodings=_ENCODINGS,
        is_not_unicode=any(note.startswith(NOT_UNICODE) for note in survey.notes),
        saved=mappings.list_saved(db.get_catalogue(), for_cards=bool(import_request.pack_id)),
        longest_name=mappings.MAX_NAME_LENGTH,
    ), 422 if problems else 200


def reread(token: str) -> ResponseReturnValue:
    """Survey the file again, with another sheet, header row, encoding or saved mapping."""
    upload, import_request = helpers.get_upload_or_abort(token)
    sheet, row = request.form.get("sheet", ""), request.form.get("header_row", "").strip()
    encoding = request.form.get("encoding", "")
    if not re.fullmatch("[0-9]{0,6}", row):
        flash("Give the row of the columns’ names as a number, or leave it blank.", "problem")
        return redirect(url_for(".columns", token=token), 303)
    reading = ReadOptions(
        sheet=sheet, header_row=int(row or 0), encoding=encoding if encoding in _ENCODINGS else ""
    )
    new_request = replace(import_request, reading=reading, chosen={})
    return redirect(start_survey(upload, new_request, request.form.get("mapping", "")), 303)


def _describe_missing_column(import_request: Request, chosen: Mapping) -> str:
    """Return an error message if no column is mapped to an identifying field, or ""."""
    if import_request.pack_id:
        return (
            ""
            if {"key", "title"} & set(chosen.values())
            else "Choose the column that holds the cards’ titles."
        )
    return "" if "number" in chosen.values() else "Choose the column that holds the objects’ numbers."


def _validate_mapping(import_request: Request) -> list[tuple[str, str]]:
    """Return the form's errors, each as an input's id and a message."""
    problems = (
        [("column-0", lacks)]
        if (lacks := _describe_missing_column(import_request, import_request.chosen))
        else []
    )
    for index, (column, field) in enumerate(import_request.chosen.items()):
        if (
            field in import_request.fields.fields
            and (first := find_column(import_request.chosen, field)) != column
        ):
            label = import_request.fields.fields[field].label
            problems.append(
                (f"column-{index}", f"“{first}” and “{column}” cannot both fill {label}. Choose one.")
            )
        elif field in import_request.fields.pictures and not import_request.pictures:
            problems.append((f"column-{index}", f"“{column}” names pictures, but no zip of them was sent."))
    if len(request.form.get("save_as", "").strip()) > mappings.MAX_NAME_LENGTH:
        problems.append(("save_as", f"A mapping’s name can have {mappings.MAX_NAME_LENGTH} characters."))
    return problems


def _save_mapping(import_request: Request) -> None:
    if name := request.form.get("save_as", "").strip():
        with edits.begin_edit() as edit:
            mappings.save(edit, name, import_request.chosen, for_cards=bool(import_request.pack_id))


def start_preview(upload: Upload, import_request: Request) -> str:
    """Save the request and start the preview job. Return the job's URL."""
    upload.write(import_request)
    upload.delete(Preview)
    leads_to = url_for(".preview", token=upload.token)
    return jobs.start_job(
        upload_jobs.preview_upload,
        title=f"Checking {import_request.file_name}",
        leads_to=leads_to,
        token=upload.token,
    )
