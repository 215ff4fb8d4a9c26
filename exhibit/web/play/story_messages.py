"""The translated messages of the story screen. Its scripts fill in each {placeholder}."""

from exhibit.web.i18n.language import gettext as _
from exhibit.web.media.inks import get_ink_names


def get_story_messages() -> dict[str, str]:
    return _get_step_messages() | _get_find_messages() | _get_ink_messages()


def _get_step_messages() -> dict[str, str]:
    return {
        "ourDrawing": _("A stand-in, not the real thing"),
        "ourDrawings": _("Stand-ins, not the real things"),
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
        "touchToFind": _("When you spot it, touch it!"),
        "touchOrRing": _("Touch the picture, or move the ring."),
        "useRing": _("Search with buttons"),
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


def _get_ink_messages() -> dict[str, str]:
    return {
        **{str(name): word for name, word in get_ink_names().items()},
        "simulation": _("A simulation: we do not know the real inks."),
        "noInks": _("The printing press is not working just now."),
        "blankCard": _("The card is blank. Print the first colour!"),
        "print": _("Print"),
        "printInk": _("Print in {colour}"),
        "inkPrinted": _("Printed in {colour}."),
        "printNext": _("Now print the next colour on top."),
        "nowNudge": _("Finished! Now slide the {colour} ink, or use the arrows."),
        "inkToMove": _("Ink: {colour}"),
        "nudgeLeft": _("Nudge left"),
        "nudgeRight": _("Nudge right"),
        "nudgeUp": _("Nudge up"),
        "nudgeDown": _("Nudge down"),
        "outOfRegister": _("Oops! The {colour} ink is out of register. Can you put it back?"),
        "inRegister": _("The {colour} ink fits again. It is in register!"),
        "startAgain": _("Start again"),
    }
