"""Checking which field each column fills."""

import re

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.desk.transfer import mappings, uploads
from exhibit.desk.transfer.columns import OTHER, Mapping, column_for
from exhibit.desk.transfer.importing import Request
from exhibit.desk.transfer.sources import OTHER_PREFIX, Reading
from exhibit.desk.transfer.uploads import Preview, Survey, Upload
from exhibit.web import stores
from exhibit.web.curate import jobs, saving
from exhibit.web.curate.imports import finding

_ENCODINGS = {
    "": "Work it out",
    "UTF-8": "Unicode (UTF-8)",
    "Windows-1252": "Western European (Windows)",
    "mac-roman": "Western European (old Mac)",
    "cp850": "Western European (DOS)",
    "Windows-1250": "Central European (Windows)",
    "Windows-1251": "Cyrillic (Windows)",
    "Windows-1253": "Greek (Windows)",
    "Windows-1254": "Turkish (Windows)",
}


def start_survey(upload: Upload, asked: Request, mapping_name: str = "") -> str:
    upload.write(asked)
    upload.forget(Survey)
    upload.forget(Preview)
    return jobs.start(
        uploads.survey,
        title=f"Reading {asked.file_name}",
        leads_to=url_for(".columns", token=upload.token),
        token=upload.token,
        saved=mappings.saved(stores.catalogue(), for_cards=bool(asked.pack_id)),
        wanted=mapping_name,
    )


def page(token: str) -> ResponseReturnValue:
    upload, asked = finding.upload(token)
    survey = upload.read(Survey) or Survey(problem="The file has not been read. Choose it again.")
    chosen = {column.name: asked.chosen.get(column.name, column.field) for column in survey.columns}
    problems: list[tuple[str, str]] = []
    if request.method == "POST" and not survey.problem:
        fields = (request.form.get(f"column-{index}") for index in range(len(chosen)))
        chosen = {
            name: field if field in asked.fields.choices else OTHER
            for name, field in zip(chosen, fields, strict=True)
        }
        asked = replace(
            asked,
            chosen=chosen,
            public="public" in request.form,
            trust_numbers="trust_numbers" in request.form,
        )
        if not (problems := [] if survey.is_json else _problems(asked)):
            _save_mapping(asked)
            return redirect(start_preview(upload, asked), 303)
    return render_template(
        "curate/imports/columns.html",
        token=token,
        asked=asked,
        pack=finding.pack(asked.pack_id),
        survey=survey,
        chosen=chosen,
        problems=problems,
        lacks=_lacks(asked, chosen),
        other_prefix=OTHER_PREFIX,
        encodings=_ENCODINGS,
        saved=mappings.saved(stores.catalogue(), for_cards=bool(asked.pack_id)),
        longest_name=mappings.LONGEST_NAME,
    ), 422 if problems else 200


def reread(token: str) -> ResponseReturnValue:
    upload, asked = finding.upload(token)
    sheet, row = request.form.get("sheet", ""), request.form.get("header_row", "").strip()
    encoding = request.form.get("encoding", "")
    if not re.fullmatch("[0-9]{0,6}", row):
        flash("Give the row of the columns’ names as a number, or leave it blank.", "problem")
        return redirect(url_for(".columns", token=token), 303)
    reading = Reading(
        sheet=sheet, header_row=int(row or 0), encoding=encoding if encoding in _ENCODINGS else ""
    )
    again = replace(asked, reading=reading, chosen={})
    return redirect(start_survey(upload, again, request.form.get("mapping", "")), 303)


def _lacks(asked: Request, chosen: Mapping) -> str:
    if asked.pack_id:
        return (
            ""
            if {"key", "title"} & set(chosen.values())
            else "Choose the column that holds the cards’ titles."
        )
    return "" if "number" in chosen.values() else "Choose the column that holds the objects’ numbers."


def _problems(asked: Request) -> list[tuple[str, str]]:
    problems = [("column-0", lacks)] if (lacks := _lacks(asked, asked.chosen)) else []
    for index, (column, field) in enumerate(asked.chosen.items()):
        if field in asked.fields.fields and (first := column_for(asked.chosen, field)) != column:
            label = asked.fields.fields[field].label
            problems.append(
                (f"column-{index}", f"“{first}” and “{column}” cannot both fill {label}. Choose one.")
            )
        elif field in asked.fields.pictures and not asked.pictures:
            problems.append((f"column-{index}", f"“{column}” names pictures, but no zip of them was sent."))
    if len(request.form.get("save_as", "").strip()) > mappings.LONGEST_NAME:
        problems.append(("save_as", f"A mapping’s name can have {mappings.LONGEST_NAME} characters."))
    return problems


def _save_mapping(asked: Request) -> None:
    if name := request.form.get("save_as", "").strip():
        with saving.edit() as edit:
            mappings.save(edit, name, asked.chosen, for_cards=bool(asked.pack_id))


def start_preview(upload: Upload, asked: Request) -> str:
    upload.write(asked)
    upload.forget(Preview)
    leads_to = url_for(".preview", token=upload.token)
    return jobs.start(
        uploads.preview, title=f"Checking {asked.file_name}", leads_to=leads_to, token=upload.token
    )
