"""The translated messages of the game screens. The scripts fill in each {placeholder}."""

from exhibit.web.i18n.language import gettext as _
from exhibit.web.play.narrators.registry import NARRATORS
from exhibit.web.play.story_messages import get_story_messages


def get_screen_messages() -> dict[str, str]:
    """Return the shared messages, together with every rule set's own."""
    messages = (
        _get_menu_messages()
        | get_story_messages()
        | _get_set_up_messages()
        | _get_table_messages()
        | _get_help_messages()
        | _get_multiplayer_messages()
        | _get_summary_messages()
        | _get_access_messages()
        | _get_staff_messages()
    )
    for narrator in NARRATORS.values():
        messages |= narrator.get_messages()
    return messages


def _get_menu_messages() -> dict[str, str]:
    return {
        "noGames": _("There are no games to play just now."),
        "moreGames": _("More ways to play"),
        "moreObjects": _("More to see"),
        "variantsOne": _("1 more game"),
        "variants": _("{count} more games"),
        "sameCards": _("More games with these cards"),
        "stories": _("Stories"),
        "aStory": _("Story"),
        "startStory": _("Start the story"),
        "aboutPack": _("About this pack"),
        "aboutObject": _("About this object"),
        "findOut": _("Find out"),
        "introduction": _("About"),
        "lookCloser": _("Look closer"),
        "onYourPhone": _("On your phone"),
        "scanForPage": _("Point your phone’s camera at the code to open this page of our collection."),
        "pageCodeAlt": _("A QR code of the address of this object’s page"),
        "collection": _("Collection"),
        "play": _("Play"),
        "look": _("Look at the cards"),
        "story": _("The story"),
        "reconstruction": _("Our reconstruction, not a museum object"),
        "ourWay": _("Our way to play"),
        "standInPicture": _("A stand-in, drawn for this screen. It does not show the original."),
        "home": _("Home"),
        "ok": _("OK"),
        "close": _("Close"),
        "previous": _("Previous"),
        "next": _("Next"),
        "pageOf": _("Page {page} of {count}"),
        "turnOver": _("Turn over"),
        "enlarge": _("Enlarge"),
        "sideBySide": _("Side by side"),
        "noPicture": _("{name}: we have no picture to show."),
        "theBack": _("The back"),
        "theBox": _("The box"),
        "stillThere": _("Are you still there?"),
        "stillHere": _("Yes, I’m here"),
        "offline": _("One moment, please. We’ll carry on where you left off."),
    }


def _get_set_up_messages() -> dict[str, str]:
    return {
        "justMe": _("Just me"),
        "withComputer": _("Against the computer"),
        "onMyOwn": _("In my own time"),
        "together": _("Together here"),
        "togetherNote": _("Share this screen"),
        "onOurPhones": _("On our phones"),
        "byCode": _("Scan a code to join"),
        "group": _("How many together?"),
        "length": _("How long?"),
        "quick": _("Quick game"),
        "quickOnly": _("We are busy today, so there are Quick games only."),
        "full": _("Full game"),
        "changePlayers": _("Change players"),
        "whoPlays": _("Who is playing?"),
        "whoPlaysNote": _("Tap “Computer” to give a seat to a person."),
        "you": _("You"),
        "person": _("Person"),
        "computer": _("Computer"),
        "players": _("Players"),
        "stake": _("Counters to put in"),
        "fewer": _("Fewer"),
        "more": _("More"),
        "level": _("Computers"),
        "forgetful": _("Easy"),
        "deducer": _("Clever"),
        "expert": _("Expert"),
        "hands": _("Your cards"),
        "oneScreen": _("This screen"),
        "phones": _("Our phones"),
        "byLink": _("Invite by link"),
        "done": _("Done"),
    }


def _get_table_messages() -> dict[str, str]:
    return {
        "standInCards": _("Stand-in cards"),
        "shuffling": _("Shuffling the cards…"),
        "cards": _("{count} cards"),
        "cardsNone": _("No cards"),
        "cardsOne": _("1 card"),
        "counters": _("{count} counters"),
        "countersNone": _("No counters"),
        "countersOne": _("1 counter"),
        "pool": _("The pool"),
        "back": _("Back"),
        "hint": _("Hint"),
        "help": _("Help"),
        "faster": _("Faster"),
        "skipAhead": _("Skip ahead"),
        "skipToResult": _("Skip to the result"),
        "ownCards": _("Your cards. Tap to look closer!"),
        "gameCards": _("Cards from this pack. Tap to look closer!"),
        "aboutPack": _("About this pack"),
        "storyOffer": _("A story: {title}"),
        "again": _("Play again"),
        "endGame": _("End this game and go home?"),
        "yesEnd": _("End the game"),
        "keepPlaying": _("Keep playing"),
    }


def _get_help_messages() -> dict[str, str]:
    return {
        "howToPlay": _("How to play"),
        "gotIt": _("Got it!"),
    }


def _get_multiplayer_messages() -> dict[str, str]:
    return {
        "passTo": _("{name}’s turn! Press to see your cards."),
        "allLook": _("Everyone can look now!"),
        "stayForMore": _("Stay here in case there is another game."),
        "lookAway": _("Everyone else, look away!"),
        "showCards": _("I’m {name}: show my cards"),
        "scanToJoin": _("Scan the code to hold your cards on your phone."),
        "scanNote": _("Point your phone’s camera at the code. You need no app and no account."),
        "sendLink": _("Send this link to the others."),
        "codeAlt": _("A QR code of the link to this table"),
        "copyLink": _("Copy the link"),
        "copied": _("Copied"),
        "waitForOthers": _("The game starts when everyone has joined."),
        "youAre": _("You are {name}!"),
        "waiting": _("Waiting…"),
        "joined": _("Joined"),
        "startNow": _("Start without the rest"),
        "away": _("{name} (away)"),
        "covered": _("The computer is playing for you."),
        "imBack": _("I’m back!"),
        "leaveGame": _("Leave this game? The computer will play for you."),
        "yesLeave": _("Leave"),
    }


def _get_summary_messages() -> dict[str, str]:
    return {
        "myCards": _("My cards"),
        "youHold": _("You have {count} cards."),
        "youHoldNone": _("You have no cards."),
        "youHoldOne": _("You have 1 card."),
        "tally": _("{name}: {tallies}"),
        "didYouKnow": _("Did you know?"),
        "atTheTable": _("At the table"),
        "sinceYourMove": _("What has just happened"),
    }


def _get_access_messages() -> dict[str, str]:
    return {
        "language": _("Language"),
        "access": _("Access"),
        "accessTitle": _("Make it easier to use"),
        "accessForThisVisit": _("Your choices last until you leave."),
        "accessRemembered": _("This browser will remember your choices."),
        "largeText": _("Large text"),
        "highContrast": _("High contrast"),
        "lessMotion": _("Less motion"),
        "lowReach": _("Low reach"),
        "readAloud": _("Read aloud"),
        "readAloudHelp": _("Touch the screen to stop me. Touch a heading to hear it again."),
        "keysHelp": _(
            "Press right and left to move, and Enter to choose. Up says it again. Down tells you your cards."
            " The volume is under Access, the last button on every screen."
        ),
        "volume": _("Volume"),
        "volumeIs": _("Volume {level}"),
        "louder": _("Louder"),
        "quieter": _("Quieter"),
        "on": _("on"),
        "off": _("off"),
        "chosen": _("chosen"),
        "moreChoices": _("More ({page}/{count})"),
        "readOn": _("Read on"),
        "commentary": _("Commentary"),
    }


def _get_staff_messages() -> dict[str, str]:
    return {
        "staffPin": _("Staff PIN"),
        "clear": _("Clear"),
        "staff": _("For gallery staff"),
        "staffNote": _("The volume and a busy day apply to every screen. A busy day ends at midnight."),
        "resetScreen": _("Reset this screen"),
        "busyDay": _("Busy day: Quick games only"),
        "stayAwake": _("Stay awake for six hours"),
        "resting": _("This screen is resting."),
        "needsKey": _("This screen needs a new key. Staff can find its address at the desk, under Screens."),
        "exitKiosk": _("Exit the kiosk"),
    }
