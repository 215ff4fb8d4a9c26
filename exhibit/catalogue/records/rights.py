"""The standard rights statements and licences, with the URIs that their publishers give them."""

from typing import TYPE_CHECKING, Literal, NamedTuple


class RightsStatement(NamedTuple):
    uri: str
    code: str
    name: str  # it goes through gettext
    publisher: str

    @property
    def is_creative_commons(self) -> bool:
        return self.publisher == _CREATIVE_COMMONS

    @property
    def full_name(self) -> str:
        return f"{self.code}: {self.name}" if self.is_creative_commons else self.name


_CREATIVE_COMMONS = "Creative Commons"
_STATEMENTS = {
    "InC": "In Copyright",
    "InC-OW-EU": "In Copyright - EU Orphan Work",
    "InC-EDU": "In Copyright - Educational Use Permitted",
    "InC-NC": "In Copyright - Non-Commercial Use Permitted",
    "InC-RUU": "In Copyright - Rights-holder(s) Unlocatable or Unidentifiable",
    "NoC-CR": "No Copyright - Contractual Restrictions",
    "NoC-NC": "No Copyright - Non-Commercial Use Only",
    "NoC-OKLR": "No Copyright - Other Known Legal Restrictions",
    "NoC-US": "No Copyright - United States",
    "CNE": "Copyright Not Evaluated",
    "UND": "Copyright Undetermined",
    "NKC": "No Known Copyright",
}
_LICENCES = (
    ("publicdomain/mark/1.0", "PDM 1.0", "Public Domain Mark"),
    ("publicdomain/zero/1.0", "CC0 1.0", "Public Domain Dedication"),
    ("licenses/by/4.0", "CC BY 4.0", "Attribution"),
    ("licenses/by-sa/4.0", "CC BY-SA 4.0", "Attribution-ShareAlike"),
    ("licenses/by-nd/4.0", "CC BY-ND 4.0", "Attribution-NoDerivatives"),
    ("licenses/by-nc/4.0", "CC BY-NC 4.0", "Attribution-NonCommercial"),
    ("licenses/by-nc-sa/4.0", "CC BY-NC-SA 4.0", "Attribution-NonCommercial-ShareAlike"),
    ("licenses/by-nc-nd/4.0", "CC BY-NC-ND 4.0", "Attribution-NonCommercial-NoDerivatives"),
)

# The URIs are identifiers, which both publishers write with "http".
RIGHTS_STATEMENTS = {
    each.uri: each
    for each in (
        *(
            RightsStatement(
                f"http://rightsstatements.org/vocab/{code}/1.0/", code, name, "RightsStatements.org"
            )
            for code, name in _STATEMENTS.items()
        ),
        *(
            RightsStatement(f"http://creativecommons.org/{path}/", code, name, _CREATIVE_COMMONS)
            for path, code, name in _LICENCES
        ),
    )
}

if TYPE_CHECKING:  # a type checker cannot compute a `Literal`
    RightsUri = str
else:
    RightsUri = Literal[("", *RIGHTS_STATEMENTS)]
