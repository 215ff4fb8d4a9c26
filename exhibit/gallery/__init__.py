"""Live tables: a pack dealt from the catalogue into a game, and kept on the server."""
