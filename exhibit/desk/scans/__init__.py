"""Adding scans to an object: storing files, matching them to cards, cropping and placing them."""
