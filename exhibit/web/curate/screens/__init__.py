"""Views for the records, status and usage statistics of the gallery's screens."""

import csv
import io
import time
from datetime import date

from flask import Blueprint, Response, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import settings
from exhibit.catalogue.records import Screen
from exhibit.desk.importer.cells import escape_cell
from exhibit.gallery.screens import heartbeats, usage
from exhibit.gallery.screens.kiosk_settings import KioskSettings
from exhibit.gallery.screens.voice import can_speak
from exhibit.web import db
from exhibit.web.curate.screens import editor, screen_settings, statistics, status

blueprint = Blueprint("screens", __name__, url_prefix="/screens")
blueprint.register_blueprint(screen_settings.blueprint)
blueprint.add_url_rule("/new", view_func=editor.new, methods=["GET", "POST"])
blueprint.add_url_rule("/<int:record_id>", view_func=editor.edit, methods=["GET", "POST"])

_PERIODS = {"7": "7 days", "30": "30 days", "365": "A year"}
_STATES = {
    "attract": "Waiting for a visitor",
    "menus": "A visitor is looking",
    "playing": "A game is on",
    "resting": "Dark and silent",
    "staff": "The staff panel is open",
}


@blueprint.get("")
def page() -> str:
    data, catalogue, days = db.get_data_folder(), db.get_catalogue(), request.args.get("days", "30")
    if days not in _PERIODS:
        abort(404, "There are no figures for that period.")
    return render_template(
        "curate/screens/overview.html",
        statuses=status.list_screen_statuses(catalogue, data, time.time()),
        deleted=catalogue.find(Screen, with_deleted=True, deleted=True),
        states=_STATES,
        periods=_PERIODS,
        days=days,
        figures=statistics.summarise_usage(data, catalogue, int(days), date.today()),
        conduct=settings.read(catalogue, KioskSettings),
        can_speak=can_speak(data, "en_GB"),
    )


@blueprint.post("/forget")
def forget() -> ResponseReturnValue:
    name, sender_id = request.form.get("name", ""), request.form.get("sender", 0, type=int)
    heartbeats.delete_screen(db.get_data_folder(), name, sender_id)
    flash("That is cleared. A screen that is still running will be listed again within a minute.")
    return redirect(url_for(".page"), 303)


@blueprint.get("/usage.csv")
def usage_csv() -> Response:
    counts = usage.list_counts(db.get_data_folder(), date.min, date.max)
    writer = csv.writer(text := io.StringIO())
    writer.writerow(("day", "measure", "of", "count"))
    for day, measure, subject, count in statistics.build_csv_rows(db.get_catalogue(), counts):
        writer.writerow((day, measure, escape_cell(subject), count))
    headers = {"Content-Disposition": "attachment; filename=gallery-usage.csv"}
    return Response(text.getvalue().encode("utf-8-sig"), mimetype="text/csv", headers=headers)
