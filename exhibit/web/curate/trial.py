"""Placeholder."""

from flask import Blueprint

blueprint = Blueprint("trial", __name__)
