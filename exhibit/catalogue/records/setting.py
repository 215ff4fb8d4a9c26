"""The record that stores one `Topic` of settings."""

from typing import Annotated, Any

from exhibit.catalogue.records.base import Record
from exhibit.catalogue.records.fields import Field, Name


class Setting(Record, frozen=True, kw_only=True):
    table = "settings"
    noun = "setting"

    topic: Name
    choices: Annotated[dict[str, Any], Field(label="Settings")] = {}
