"""QR codes for visitors' phones."""

import io

import segno
from flask import Response


def render_qr_code(url: str) -> Response:
    drawing = io.BytesIO()
    segno.make_qr(url, error="m").save(drawing, kind="svg", omitsize=True, light="#fff")
    return Response(drawing.getvalue(), mimetype="image/svg+xml")
