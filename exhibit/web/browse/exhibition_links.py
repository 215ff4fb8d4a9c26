"""The addresses that an exhibition's pages link to, on the public site or in the desk's preview."""

from dataclasses import dataclass

from flask import url_for

from exhibit.catalogue.records import Attachment, Exhibition, GameRecord, MuseumObject, Page, Part, Story
from exhibit.gallery import exhibitions
from exhibit.web import db


@dataclass(frozen=True)
class ExhibitionLinks:
    """Public addresses. Those that exhibitions share name this one, unless it is the default."""

    exhibition: Exhibition

    @property
    def front_door(self) -> str:
        if self._is_default:
            return url_for("browse.exhibition.home")
        return url_for("browse.exhibition.front_door", slug=self.exhibition.slug)

    @property
    def stories(self) -> str:
        return url_for("browse.story.index", exhibition=self._name)

    @property
    def cards(self) -> str:
        return url_for("browse.cards.page", exhibition=self._name)

    @property
    def games(self) -> str:
        return url_for("play.shell.page", exhibition=self._name)

    def get_page_url(self, page: Page) -> str:
        return url_for("browse.exhibition.page", slug=self.exhibition.slug, page=page.slug)

    def get_pdf_url(self, page: Page, attachment: Attachment) -> str:
        return url_for(
            "browse.exhibition.pdf", slug=self.exhibition.slug, page=page.slug, name=attachment.slug
        )

    def get_story_url(self, story: Story) -> str:
        return url_for("browse.story.page", slug=story.slug, exhibition=self._name)

    def get_touch_story_url(self, story: Story) -> str:
        return url_for("play.shell.page", story=story.slug, exhibition=self._name)

    def get_game_url(self, game: GameRecord) -> str:
        return url_for("play.shell.page", game=game.slug, exhibition=self._name)

    def get_object_url(self, item: MuseumObject, part: Part | None = None) -> str:
        if part:
            return url_for("browse.object.part", slug=item.slug, part=part.slug, exhibition=self._name)
        return url_for("browse.object.page", slug=item.slug, exhibition=self._name)

    @property
    def _is_default(self) -> bool:
        default = exhibitions.find_default_exhibition(db.get_catalogue())
        return default is not None and default.id == self.exhibition.id

    @property
    def _name(self) -> str | None:
        return None if self._is_default else self.exhibition.slug
