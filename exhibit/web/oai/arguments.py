"""Parse and validate OAI-PMH arguments and resumption tokens."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from exhibit.catalogue.harvest import HarvestFilter


class Format(NamedTuple):
    namespace: str
    schema: str


_DUBLIN_CORE = "http://www.openarchives.org/OAI/2.0/oai_dc"
FORMATS = {
    "oai_dc": Format(f"{_DUBLIN_CORE}/", f"{_DUBLIN_CORE}.xsd"),
    "lido": Format("http://www.lido-schema.org", "http://www.lido-schema.org/schema/v1.1/lido-v1.1.xsd"),
}
# Whether each set holds the reconstructions.
SETS = {"objects": False, "reconstructions": True}

_LIST_ARGUMENTS = ({"metadataPrefix"}, {"from", "until", "set"})
# Each verb's required and optional arguments.
_VERB_ARGUMENTS: dict[str, tuple[set[str], set[str]]] = {
    "Identify": (set(), set()),
    "ListMetadataFormats": (set(), {"identifier"}),
    "ListSets": (set(), set()),
    "GetRecord": ({"identifier", "metadataPrefix"}, set()),
    "ListIdentifiers": _LIST_ARGUMENTS,
    "ListRecords": _LIST_ARGUMENTS,
}
_RESUMABLE_VERBS = ("ListSets", "ListIdentifiers", "ListRecords")
_NAME = r"[A-Za-z0-9_.!~*'()-]+"
_DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
_TIME = r"T[0-9]{2}:[0-9]{2}:[0-9]{2}Z"
_URI_TEXT = r"(?:[A-Za-z0-9_.!~*'();/?:@&=+$,-]|%[0-9A-Fa-f]{2})"
# A response echoes the arguments, so each must be valid under the protocol's XML schema.
_ARGUMENT_PATTERNS = {
    "identifier": rf"(?:[A-Za-z][A-Za-z0-9+.-]*:(?://{_NAME}(?::[0-9]{{1,5}})?/|(?!//)){_URI_TEXT}+|{_NAME})",
    "metadataPrefix": _NAME,
    "set": f"{_NAME}(?::{_NAME})*",
    "from": f"{_DATE}(?:{_TIME})?",
    "until": f"{_DATE}(?:{_TIME})?",
    "resumptionToken": "(?s).+",
}
_MAX_ARGUMENT_LENGTH = 1000
_ALL_TIME = HarvestFilter("0001-01-01T00:00:00Z", "9999-12-31T23:59:59Z", None)
_NUMBER = "([0-9]{1,15})"
# Tokens never expire, and one that names no format is for Dublin Core.
_TOKEN = (
    f"({_DATE}{_TIME})_({_DATE}{_TIME})_({'|'.join(SETS)}|)_{_NUMBER}_{_NUMBER}_{_NUMBER}"
    f"(?:_({'|'.join(FORMATS)}))?"
)


class ProtocolError(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Cursor:
    """The position in a harvest. The resumption token encodes all of it, so the server stores nothing."""

    wanted: HarvestFilter
    prefix: str
    next_id: int = 0
    given: int = 0
    total: int = 0

    @property
    def token(self) -> str:
        selection = self.wanted
        chosen_set = "" if selection.reconstructions is None else get_set_name(selection.reconstructions)
        position = f"{self.next_id}_{self.given}_{self.total}"
        return f"{selection.earliest}_{selection.latest}_{chosen_set}_{position}_{self.prefix}"


def get_set_name(is_reconstruction: bool) -> str:
    return next(
        name for name, has_reconstructions in SETS.items() if has_reconstructions == is_reconstruction
    )


def validate_arguments(values: MultiDict[str, str]) -> dict[str, str]:
    """Return the request's arguments, or raise `ProtocolError` if they are not valid for its verb."""
    verbs = values.getlist("verb")
    if len(verbs) != 1 or verbs[0] not in _VERB_ARGUMENTS:
        raise ProtocolError("badVerb", f"Give one verb: {', '.join(_VERB_ARGUMENTS)}.")
    verb, names = verbs[0], set(values) - {"verb"}
    required, optional = _VERB_ARGUMENTS[verb]
    if verb in _RESUMABLE_VERBS and "resumptionToken" in names:
        required, optional = {"resumptionToken"}, set()
    if not required <= names <= required | optional:
        expected = [*sorted(required), *(f"{name} (optional)" for name in sorted(optional))]
        raise ProtocolError(
            "badArgument", f"{verb} takes these arguments here: {', '.join(expected) or 'none'}."
        )
    for name in names:
        if len(values.getlist(name)) > 1:
            raise ProtocolError("badArgument", f"Give {name} only once.")
        if len(values[name]) > _MAX_ARGUMENT_LENGTH or not re.fullmatch(
            _ARGUMENT_PATTERNS[name], values[name]
        ):
            raise ProtocolError("badArgument", f"The value of {name} is not in a form that OAI-PMH allows.")
    arguments = values.to_dict()
    _parse_date_range(arguments)
    return arguments


def parse_prefix(arguments: dict[str, str]) -> str:
    if arguments["metadataPrefix"] not in FORMATS:
        raise ProtocolError("cannotDisseminateFormat", f"The formats are {' and '.join(FORMATS)}.")
    return arguments["metadataPrefix"]


def parse_cursor(arguments: dict[str, str]) -> Cursor:
    """Return the position given by the resumption token, or else the start of a new harvest."""
    if token := arguments.get("resumptionToken"):
        found = re.fullmatch(_TOKEN, token)
        if not found:
            raise build_token_error()
        earliest, latest, chosen_set, *numbers, prefix = found.groups("oai_dc")
        return Cursor(HarvestFilter(earliest, latest, SETS.get(chosen_set)), prefix, *map(int, numbers))
    prefix = parse_prefix(arguments)
    if "set" in arguments and arguments["set"] not in SETS:
        raise ProtocolError("noRecordsMatch", f"The sets are {' and '.join(SETS)}.")
    return Cursor(HarvestFilter(*_parse_date_range(arguments), SETS.get(arguments.get("set", ""))), prefix)


def build_token_error() -> ProtocolError:
    return ProtocolError("badResumptionToken", "This repository did not give out that token.")


def _parse_date_range(arguments: dict[str, str]) -> tuple[str, str]:
    """Return `from` and `until` as full timestamps."""
    if len({len(arguments[name]) for name in ("from", "until") if name in arguments}) > 1:
        raise ProtocolError("badArgument", "Give from and until both as days, or both as seconds.")
    earliest = _parse_timestamp(arguments.get("from", _ALL_TIME.earliest), "T00:00:00Z")
    latest = _parse_timestamp(arguments.get("until", _ALL_TIME.latest), "T23:59:59Z")
    if earliest > latest:
        raise ProtocolError("badArgument", "The time in from is later than the time in until.")
    return earliest, latest


def _parse_timestamp(text: str, time_of_day: str) -> str:
    """Validate a date or timestamp, adding `time_of_day` to a bare date."""
    with suppress(ValueError):
        datetime.fromisoformat(text)
        return text if "T" in text else text + time_of_day
    raise ProtocolError("badArgument", f"{text} is not a real date or time.")
