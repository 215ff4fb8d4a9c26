"""The record of one field of one record, in another language."""

from typing import Annotated

from msgspec import Meta

from exhibit.catalogue.records.base import Owner, Record
from exhibit.catalogue.records.fields import Field, Id, Name, Prose
from exhibit.catalogue.records.objects import MuseumObject


class Translation(Record, frozen=True, kw_only=True):
    table = "translations"
    noun = "translation"
    owner = Owner(MuseumObject, "object_id")

    # The object that the translated record belongs to, if any.
    object_id: Annotated[Id | None, Field(label="Object", refers_to="objects")] = None
    record_table: Name
    record_id: Id
    field: Name
    language: Annotated[str, Meta(pattern="^[a-z]{2,3}(_[A-Za-z0-9]{2,8})?$")]
    text: Annotated[Prose, Field(affects_public=True)]
    english: Annotated[Prose, Field(affects_public=True)]  # as it read when it was translated
    by_model: bool = False  # a model translated it, and no curator has checked it
