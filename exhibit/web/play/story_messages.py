"""The translated messages of the story screen. Its scripts fill in each {placeholder}."""

from exhibit.web.i18n.language import gettext as _


def get_story_messages() -> dict[str, str]:
    return _get_step_messages() | _get_find_messages()


def _get_step_messages() -> dict[str, str]:
    return {
        "ourDrawing": _("A stand-in picture, not the real thing"),
        "someOurDrawings": _("Includes a stand-in picture, which is not the real thing"),
        "theEnd": _("The end"),
        "howWeKnow": _("How we know"),
        "picturesBy": _("Pictures: {credits}"),
        "playGame": _("Play {title}"),
        "nextStory": _("Next story"),
        "nextStoryIs": _("Next story: {title}"),
    }


def _get_find_messages() -> dict[str, str]:
    return {
        "touchToFind": _("Touch the picture, or move the ring."),
        "showMe": _("Show me"),
        "moveRing": _("Move the ring"),
        "isItHere": _("Is it here?"),
        "found": _("Well spotted!"),
        "shown": _("Here it is!"),
        "tryLeft": _("Good try! Look further left."),
        "tryRight": _("Good try! Look further right."),
        "tryHigher": _("Good try! Look higher up."),
        "tryLower": _("Good try! Look lower down."),
        "lookAtPart": _("Look {part}."),
        "ringIsAt": _("The ring is {part}."),
        "topLeft": _("at the top left"),
        "topMiddle": _("at the top, in the middle"),
        "topRight": _("at the top right"),
        "middleLeft": _("halfway down, on the left"),
        "middle": _("in the middle"),
        "middleRight": _("halfway down, on the right"),
        "bottomLeft": _("at the bottom left"),
        "bottomMiddle": _("at the bottom, in the middle"),
        "bottomRight": _("at the bottom right"),
    }
