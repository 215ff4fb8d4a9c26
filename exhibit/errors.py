"""The one kind of error that is written for people to read."""


class ExhibitError(Exception):
    """A problem whose message is a plain sentence that names the cause."""
