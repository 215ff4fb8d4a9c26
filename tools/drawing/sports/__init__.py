"""The Old Maid pack: a module for each sport, and one for the Old Maid herself."""
