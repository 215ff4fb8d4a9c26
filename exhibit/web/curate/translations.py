"""Placeholder."""

from flask import Blueprint

blueprint = Blueprint("translations", __name__)
