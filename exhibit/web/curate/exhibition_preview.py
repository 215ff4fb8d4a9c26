"""An exhibition's web pages as they would be once it is open, with its drafts."""

from typing import Any

from flask import Blueprint, Response, abort, url_for

from exhibit.catalogue.records import (
    Attachment,
    Entry,
    Exhibition,
    GameRecord,
    MuseumObject,
    Page,
    Part,
    Story,
)
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.web import db
from exhibit.web.browse import exhibition_pages, front_door_page, story_page
from exhibit.web.browse.exhibition_links import ExhibitionLinks
from exhibit.web.curate import edits

blueprint = Blueprint("exhibition_preview", __name__, url_prefix="/exhibitions/<int:record_id>/preview")


class PreviewLinks(ExhibitionLinks):
    """Addresses that work before the exhibition, or anything in it, is public."""

    @property
    def desk(self) -> str:
        return url_for("curate.exhibitions.edit", record_id=self.exhibition.id)

    @property
    def front_door(self) -> str:
        return self._build_url("front_door")

    @property
    def stories(self) -> str:
        return self._build_url("front_door", _anchor="stories")

    @property
    def games(self) -> str:
        return self._build_url("front_door", _anchor="games")

    def get_page_url(self, page: Page) -> str:
        return self._build_url("page", page=page.slug)

    def get_pdf_url(self, page: Page, attachment: Attachment) -> str:
        return self._build_url("pdf", page=page.slug, name=attachment.slug)

    def get_story_url(self, story: Story) -> str:
        return self._build_url("story", slug=story.slug)

    def get_touch_story_url(self, story: Story) -> str:
        return url_for("curate.kiosk_preview.page", story=story.slug, exhibition=self.exhibition.slug)

    def get_game_url(self, game: GameRecord) -> str:
        return url_for("curate.kiosk_preview.page", game=game.slug, exhibition=self.exhibition.slug)

    def get_object_url(self, item: MuseumObject, part: Part | None = None) -> str:
        if item.status == "public":
            return super().get_object_url(item, part)
        return url_for("curate.objects.edit", object_id=item.id)

    def _build_url(self, endpoint: str, _anchor: str | None = None, **values: str) -> str:
        arguments: dict[str, Any] = {"record_id": self.exhibition.id, **values}
        return url_for(f"curate.exhibition_preview.{endpoint}", _anchor=_anchor, **arguments)


@blueprint.get("")
def front_door(record_id: int) -> str:
    return front_door_page.render_front_door(_make_finder(), _get_links(record_id))


@blueprint.get("/pages/<page>")
def page(record_id: int, page: str) -> str:
    return exhibition_pages.render_page(_make_finder(), _get_links(record_id), page)


@blueprint.get("/pages/<page>/<name>.pdf")
def pdf(record_id: int, page: str, name: str) -> Response:
    response = exhibition_pages.send_pdf(_make_finder(), _get_links(record_id).exhibition, page, name)
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.get("/stories/<slug>")
def story(record_id: int, slug: str) -> str:
    catalogue, links = db.get_catalogue(), _get_links(record_id)
    found = catalogue.find(Story, slug=slug)
    if not found or not catalogue.find(Entry, exhibition_id=record_id, story_id=found[0].id):
        abort(404, "This exhibition does not list that story.")
    return story_page.render_story_page(_make_finder(), links, found[0])


def _make_finder() -> ObjectFinder:
    return ObjectFinder(db.get_catalogue(), "web", with_drafts=True)


def _get_links(record_id: int) -> PreviewLinks:
    return PreviewLinks(edits.get_record_or_404(Exhibition, record_id))
