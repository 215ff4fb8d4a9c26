"""The part of a form that uploads or removes a logo, for the museum or an exhibition."""

import tempfile
from pathlib import Path

import wtforms
from flask import request
from werkzeug.utils import secure_filename

from exhibit.catalogue.store import Edit
from exhibit.desk.scans import ingest
from exhibit.errors import ExhibitError
from exhibit.scans.originals import StoredFile
from exhibit.web import db
from exhibit.web.curate import forms

_MAX_MEGABYTES = 20


class LogoForm(forms.Form):
    logo = wtforms.FileField(
        "Logo", description=f"A PNG or JPEG of up to {_MAX_MEGABYTES} MB. It is shown on white."
    )
    remove_logo = forms.build_checkbox("Remove the logo")
    _uploaded: StoredFile | None = None

    def store_logo(self) -> bool:
        """Store any uploaded file, before the write lock is taken. Return False if it is refused."""
        try:
            self._uploaded = _store_upload()
        except ExhibitError as error:
            self.add_error(self.logo, str(error))
        return not self.logo.errors

    def save_logo(self, edit: Edit) -> dict[str, str]:
        """Catalogue the stored file, so that backups hold it. Return any change to the `logo` field."""
        if self._uploaded:
            ingest.build_page_scan(edit, self._uploaded)
            return {"logo": self._uploaded.sha256}
        return {"logo": ""} if self.remove_logo.data else {}

    def ask_for_logo_again(self) -> None:
        """Say that the chosen file is lost, if the form was refused for something else."""
        if self.errors and request.files.get("logo") and not self.logo.errors:
            self.add_error(self.logo, "Choose it again, since a browser cannot keep a chosen file.")


def _store_upload() -> StoredFile | None:
    file = request.files.get("logo")
    if not file:
        return None
    data = db.get_data_folder()
    data.jobs.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=data.jobs) as folder:
        path = Path(folder, secure_filename(file.filename or "")[-100:] or "logo")
        file.save(path)
        if path.stat().st_size > _MAX_MEGABYTES * 10**6:
            raise ExhibitError(f"{path.name} is larger than {_MAX_MEGABYTES} MB.")
        return ingest.store_file(data, db.get_catalogue(), path)
