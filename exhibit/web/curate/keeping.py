"""Placeholder."""

from flask import Blueprint

blueprint = Blueprint("keeping", __name__)
