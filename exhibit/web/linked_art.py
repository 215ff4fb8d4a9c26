"""Placeholder."""

from flask import Blueprint

blueprint = Blueprint("linked_art", __name__)
