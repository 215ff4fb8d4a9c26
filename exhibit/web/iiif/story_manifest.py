"""A IIIF Presentation 3 manifest for each public story: a canvas for each picture of each step."""

from flask import Blueprint, Response, abort

from exhibit.catalogue.records import Story
from exhibit.gallery import exhibitions
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.stories import ShownDetail, ShownStep, build_shown_story
from exhibit.web import db, labels, metadata, urls
from exhibit.web.i18n.language import gettext as _
from exhibit.web.iiif import image_api, resources
from exhibit.web.json_ld import Json
from exhibit.web.markdown import strip_markdown

blueprint = Blueprint("story_manifests", __name__, url_prefix="/iiif/stories")
blueprint.after_request(image_api.allow_any_origin)

_TEXT_CANVAS_SIZE = {"width": 1200, "height": 800}


def get_manifest_url(story: Story) -> str:
    return urls.build_public_url("story_manifests.manifest", slug=story.slug)


@blueprint.get("/<slug>/manifest.json")
def manifest(slug: str) -> Response:
    catalogue = db.get_catalogue()
    story = next(iter(exhibitions.list_public_stories(catalogue, slug=slug)), None) or abort(404)
    shown, url = build_shown_story(ObjectFinder(catalogue, "web"), story), get_manifest_url(story)
    steps = [(step, _build_canvases(f"{url}/steps/{step.step.id}", step)) for step in shown.steps]
    has_stand_ins = any(picture.scan.stand_in for picture in (*shown.pictures, *shown.cover[:1]))
    return resources.build_response(
        {
            "id": url,
            "type": "Manifest",
            "label": resources.build_language_map(story.title),
            "summary": resources.build_language_map(story.summary, safe_as_html=True),
            "thumbnail": [resources.build_thumbnail(picture) for picture in shown.cover[:1]] or None,
            "metadata": resources.build_metadata(
                labels.build_optional_fact(_("Sources"), strip_markdown(story.sources))
            ),
            "requiredStatement": resources.build_required_statement(
                *labels.list_credit_lines(shown.pictures),
                metadata.get_stand_in_caveat() if has_stand_ins else "",
            ),
            **resources.build_provider(),
            "homepage": [resources.build_web_page(metadata.get_story_url(story), story.title)],
            "seeAlso": [
                resources.build_dataset(
                    metadata.get_story_api_url(story), _("The story as JSON"), "application/json"
                )
            ],
            "behavior": ["individuals"],
            "items": [canvas for _step, canvases in steps for canvas in canvases],
            "structures": [
                {
                    "id": f"{url}/steps/{step.step.id}",
                    "type": "Range",
                    "label": resources.build_language_map(step.step.title),
                    "items": [{"id": canvas["id"], "type": "Canvas"} for canvas in canvases],
                }
                for step, canvases in steps
            ],
        }
    )


def _build_canvases(step_url: str, step: ShownStep) -> list[Json]:
    """Return a canvas for each of the step's pictures, or a blank one, so that its words are not lost."""
    canvases = [
        _build_picture_canvas(f"{step_url}/{number}", step, detail)
        for number, detail in enumerate(step.details, 1)
    ]
    url, label = f"{step_url}/words", resources.build_language_map(step.step.title)
    blank: Json = {"id": url, "type": "Canvas", "label": label, **_TEXT_CANVAS_SIZE, "items": []}
    return canvases or [blank | {"annotations": [_build_annotation_page(url, url, step)]}]


def _build_picture_canvas(url: str, step: ShownStep, detail: ShownDetail) -> Json:
    title = step.step.title
    label = _("%(title)s (stand-in)", title=title) if detail.picture.scan.stand_in else title
    target = f"{url}#xywh={','.join(map(str, detail.pixel_box))}"
    annotations = [_build_annotation_page(url, target, step)]
    return resources.build_canvas(url, detail.item, detail.picture, label) | {"annotations": annotations}


def _build_annotation_page(canvas_url: str, target: str, shown: ShownStep) -> Json:
    step = shown.step
    text = "\n\n".join(filter(None, (strip_markdown(step.text), step.answer if step.kind == "find" else "")))
    annotation = {
        "id": f"{canvas_url}/note",
        "type": "Annotation",
        "motivation": "commenting",
        "label": resources.build_language_map(step.title),
        "body": {"type": "TextualBody", "format": "text/plain", "value": text or step.title},
        "target": target,
    }
    return {"id": f"{canvas_url}/notes", "type": "AnnotationPage", "items": [annotation]}
