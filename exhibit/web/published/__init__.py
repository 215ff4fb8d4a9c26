"""The public catalogue as a static site: the live site's own replies, saved as files."""
