"""Tools for the people who maintain the exhibit. None of this ships with the kiosk."""
