"""The page that tells programmers and researchers where the data is."""

from flask import Blueprint, render_template

from exhibit.catalogue import public_lists
from exhibit.gallery import exhibitions
from exhibit.web import db, linked_art, urls
from exhibit.web.browse import seo
from exhibit.web.i18n.language import gettext as _
from exhibit.web.iiif import presentation, story_manifest

blueprint = Blueprint("data", __name__)


@blueprint.get("/data")
def page() -> str:
    catalogue = db.get_catalogue()
    example = next(public_lists.list_objects(catalogue, pictured=True, limit=1), None)
    story = next(iter(exhibitions.list_public_stories(catalogue)), None)
    return render_template(
        "browse/data.html",
        example=example,
        manifest=example and presentation.get_manifest_url(example),
        linked_art=example and linked_art.get_record_url(example.item),
        story_manifest=story and story_manifest.get_manifest_url(story),
        iiif_collection=presentation.get_collection_url(),
        about=seo.describe_list(
            _("About the data"),
            _("The records and pictures on this site are also published for other programs to read."),
            urls.build_public_url(".page"),
            None,
        ),
    )
