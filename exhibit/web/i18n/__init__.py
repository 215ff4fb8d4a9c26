"""Languages: gettext, language prefixes in URLs, and translated records."""
