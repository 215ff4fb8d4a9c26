"""Records, their history and search. The only package that runs SQL on the catalogue."""
