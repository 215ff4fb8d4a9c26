"""The catalogue's schema. Add a step at the end for each change; never edit one that has been released."""

from exhibit.catalogue.migrations import (
    authorities,
    card_shapes,
    curating,
    exhibiting,
    harvesting,
    importing,
    maker_types,
    object_fields,
    picture_rights,
    searching,
    set_sizes,
)
from exhibit.catalogue.migrations.format_1 import migrations

__all__ = ["migrations"]

_FORMAT_2 = (*curating.STEPS, *searching.STEPS, *importing.STEPS, *harvesting.STEPS)
_FORMAT_3 = exhibiting.STEPS
_FORMAT_4 = (
    *set_sizes.STEPS,
    *object_fields.STEPS,
    *authorities.STEPS,
    *picture_rights.STEPS,
    *maker_types.STEPS,
    *card_shapes.STEPS,
)

for step in (*_FORMAT_2, *_FORMAT_3, *_FORMAT_4):
    migrations()(step)
