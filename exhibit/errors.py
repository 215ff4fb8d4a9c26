"""The base class of errors that are shown to users."""


class ExhibitError(Exception):
    """An error whose message is a plain sentence, for users, that names the cause."""
