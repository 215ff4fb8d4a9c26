"""Publish the public catalogue as a static site, by saving the live site's responses as files."""
