"""A reader for each kind of file. They load large libraries, so `decoder` imports each when it is needed."""
