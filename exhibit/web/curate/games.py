"""Placeholder."""

from flask import Blueprint

blueprint = Blueprint("games", __name__)
