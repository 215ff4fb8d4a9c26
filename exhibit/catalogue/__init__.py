"""Records, their history and search. The only code that speaks SQL to the catalogue."""
