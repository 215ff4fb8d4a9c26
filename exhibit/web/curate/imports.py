"""Placeholder."""

from flask import Blueprint

blueprint = Blueprint("imports", __name__)
