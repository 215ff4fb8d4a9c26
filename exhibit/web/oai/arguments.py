"""Reading an OAI-PMH request, and the tokens that resume one."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from werkzeug.datastructures import MultiDict

from exhibit.catalogue.harvest import Wanted

FORMAT = "oai_dc"
# Whether each set holds the reconstructions.
SETS = {"objects": False, "reconstructions": True}

_LISTING = ({"metadataPrefix"}, {"from", "until", "set"})
# What each verb must have, and what it may have.
_VERBS: dict[str, tuple[set[str], set[str]]] = {
    "Identify": (set(), set()),
    "ListMetadataFormats": (set(), {"identifier"}),
    "ListSets": (set(), set()),
    "GetRecord": ({"identifier", "metadataPrefix"}, set()),
    "ListIdentifiers": _LISTING,
    "ListRecords": _LISTING,
}
_RESUMABLE = ("ListSets", "ListIdentifiers", "ListRecords")
_NAME = r"[A-Za-z0-9_.!~*'()-]+"
_DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
_TIME = r"T[0-9]{2}:[0-9]{2}:[0-9]{2}Z"
_URI_TEXT = r"(?:[A-Za-z0-9_.!~*'();/?:@&=+$,-]|%[0-9A-Fa-f]{2})"
# A reply repeats the arguments, so each must be something that the protocol's schema allows there.
_SHAPES = {
    "identifier": rf"(?:[A-Za-z][A-Za-z0-9+.-]*:(?://{_NAME}(?::[0-9]{{1,5}})?/|(?!//)){_URI_TEXT}+|{_NAME})",
    "metadataPrefix": _NAME,
    "set": f"{_NAME}(?::{_NAME})*",
    "from": f"{_DATE}(?:{_TIME})?",
    "until": f"{_DATE}(?:{_TIME})?",
    "resumptionToken": "(?s).+",
}
_LONGEST_ARGUMENT = 1000
_ALWAYS = Wanted("0001-01-01T00:00:00Z", "9999-12-31T23:59:59Z", None)
_NUMBER = "([0-9]{1,15})"
_TOKEN = f"({_DATE}{_TIME})_({_DATE}{_TIME})_({'|'.join(SETS)}|)_{_NUMBER}_{_NUMBER}_{_NUMBER}"


class ProtocolError(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Place:
    """How far a harvest has got. The token holds all of it, so the server remembers nothing."""

    wanted: Wanted
    next_id: int = 0
    given: int = 0
    total: int = 0

    @property
    def token(self) -> str:
        wanted = self.wanted
        chosen_set = "" if wanted.reconstructions is None else set_of(wanted.reconstructions)
        return f"{wanted.earliest}_{wanted.latest}_{chosen_set}_{self.next_id}_{self.given}_{self.total}"


def set_of(is_reconstruction: bool) -> str:
    return next(name for name, holds_them in SETS.items() if holds_them == is_reconstruction)


def checked(sent: MultiDict[str, str]) -> dict[str, str]:
    verbs = sent.getlist("verb")
    if len(verbs) != 1 or verbs[0] not in _VERBS:
        raise ProtocolError("badVerb", f"Give one verb: {', '.join(_VERBS)}.")
    verb, names = verbs[0], set(sent) - {"verb"}
    needed, optional = _VERBS[verb]
    if verb in _RESUMABLE and "resumptionToken" in names:
        needed, optional = {"resumptionToken"}, set()
    if not needed <= names <= needed | optional:
        wants = [*sorted(needed), *(f"{name} (optional)" for name in sorted(optional))]
        raise ProtocolError(
            "badArgument", f"{verb} takes these arguments here: {', '.join(wants) or 'none'}."
        )
    for name in names:
        if len(sent.getlist(name)) > 1:
            raise ProtocolError("badArgument", f"Give {name} only once.")
        if len(sent[name]) > _LONGEST_ARGUMENT or not re.fullmatch(_SHAPES[name], sent[name]):
            raise ProtocolError("badArgument", f"The value of {name} is not in a form that OAI-PMH allows.")
    arguments = sent.to_dict()
    _period(arguments)
    return arguments


def check_format(arguments: dict[str, str]) -> None:
    if arguments["metadataPrefix"] != FORMAT:
        raise ProtocolError("cannotDisseminateFormat", f"The only format is {FORMAT}.")


def place(arguments: dict[str, str]) -> Place:
    if token := arguments.get("resumptionToken"):
        found = re.fullmatch(_TOKEN, token)
        if not found:
            raise unknown_token()
        earliest, latest, chosen_set, *numbers = found.groups()
        return Place(Wanted(earliest, latest, SETS.get(chosen_set)), *map(int, numbers))
    check_format(arguments)
    if "set" in arguments and arguments["set"] not in SETS:
        raise ProtocolError("noRecordsMatch", f"The sets are {' and '.join(SETS)}.")
    return Place(Wanted(*_period(arguments), SETS.get(arguments.get("set", ""))))


def unknown_token() -> ProtocolError:
    return ProtocolError("badResumptionToken", "This repository did not give out that token.")


def _period(arguments: dict[str, str]) -> tuple[str, str]:
    if len({len(arguments[name]) for name in ("from", "until") if name in arguments}) > 1:
        raise ProtocolError("badArgument", "Give from and until both as days, or both as seconds.")
    earliest = _moment(arguments.get("from", _ALWAYS.earliest), "T00:00:00Z")
    latest = _moment(arguments.get("until", _ALWAYS.latest), "T23:59:59Z")
    if earliest > latest:
        raise ProtocolError("badArgument", "The time in from is later than the time in until.")
    return earliest, latest


def _moment(text: str, time_of_day: str) -> str:
    with suppress(ValueError):
        datetime.fromisoformat(text)
        return text if "T" in text else text + time_of_day
    raise ProtocolError("badArgument", f"{text} is not a real date or time.")
