"""Tools for the exhibit's maintainers. None of this ships with the kiosk."""
