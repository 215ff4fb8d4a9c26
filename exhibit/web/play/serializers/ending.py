"""Serializes what the end of a game says about its pack."""

from exhibit.gallery.deck import PlayableGame
from exhibit.gallery.stories import ShownStory
from exhibit.web import labels
from exhibit.web.i18n.language import gettext as _
from exhibit.web.i18n.language import join_names
from exhibit.web.play.serializers.packs import Json, serialize_game_entry, serialize_parts
from exhibit.web.play.serializers.stories import serialize_story_entry


def serialize_ending(playable: PlayableGame, story: ShownStory | None) -> Json:
    """Serialize the pack's name, origin and cards, and the story to offer. Pass both translated."""
    item = playable.shown.item
    return {
        "game": serialize_game_entry(playable),
        "title": labels.format_title(item),
        "origin": _describe_origin(playable),
        "parts": serialize_parts(playable.shown, with_sides=False),
        "story": story and serialize_story_entry(story),
    }


def _describe_origin(playable: PlayableGame) -> list[str]:
    """Say who made the pack and where it can be seen, as far as its record does."""
    item, lines = playable.shown.item, []
    if item.is_reconstruction:
        lines.append(_("Our reconstruction, not a museum object"))
    elif item.makers:
        made_by = _("Made by %(makers)s", makers=join_names([maker.name for maker in item.makers]))
        lines.append(" · ".join(filter(None, (made_by, labels.format_date(item)))))
    if item.on_display:
        lines.append(_("On display: %(place)s", place=item.on_display))
    if not item.is_reconstruction and any(picture.scan.stand_in for picture in playable.deck.pictures):
        lines.append(_("Played with stand-in cards."))
    return lines
