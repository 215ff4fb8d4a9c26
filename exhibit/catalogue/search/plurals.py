"""The singular of a plural, and the plural of a singular, by their endings.

A stemmer does not serve: Snowball's miss "women", "knives", "jeux" and "rois", and take "mères" for "mer".
"""

from functools import lru_cache

ENGLISH = "en"
MIN_LENGTH = 3
NOT_PLURAL = ("ss", "news")

# Folded endings, as plural/singular, with the likeliest reading of a plural first.
_ENDINGS = {
    ENGLISH: "children/child feet/foot teeth/tooth geese/goose mice/mouse oxen/ox men/man lves/lf rves/rf"
    " knives/knife wives/wife lives/life eaves/eaf oaves/oaf ieves/ief ooves/oof"
    " ies/y sses/ss xes/x ches/ch shes/sh oes/o s/ ses/s zes/z zzes/z",
    "fr": "yeux/oeil eaux/eau aux/al aux/ail aux/au eux/eu oux/ou",
    "de": "innen/in sse/s een/eum ien/ium en/e ln/l rn/r en/ ern/ er/ e/",
}


def list_endings(language: str) -> list[list[str]]:
    """Return each [plural, singular] ending. Every language has English's, for its plain -s."""
    return [pair.split("/") for code in {language: 1, ENGLISH: 1} for pair in _ENDINGS.get(code, "").split()]


@lru_cache(maxsize=1000)
def list_other_numbers(word: str, language: str) -> tuple[str, ...]:
    """Return what a folded word may be in the other number, except for forms that start with it.

    Some are no words at all, and so match nothing.
    """
    if len(word) < MIN_LENGTH or not word.isalpha():
        return ()
    forms = []
    for plural, singular in list_endings(language):
        if word.endswith(plural) and not word.endswith(NOT_PLURAL):
            forms.append(word.removesuffix(plural) + singular)
        if word.endswith(singular):
            forms.append(word.removesuffix(singular) + plural)
    return tuple(
        dict.fromkeys(form for form in forms if len(form) >= MIN_LENGTH and not form.startswith(word))
    )
