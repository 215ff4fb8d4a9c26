"""Load an object and all its pictures for a job, which then holds no connection while it works."""

from contextlib import closing

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import ShownObject, build_shown_object
from exhibit.data_folder import DataFolder


def load_object(data: DataFolder, object_id: int) -> ShownObject:
    with closing(Catalogue(data.catalogue)) as catalogue:
        return build_shown_object(catalogue, catalogue.get(MuseumObject, object_id), None)
