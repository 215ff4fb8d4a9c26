"""Every object, drafts included."""

from flask import render_template


def page() -> str:
    return render_template("curate/layout.html")
