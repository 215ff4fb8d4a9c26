"""An ordinary pack of 52, with a joker and a back: a reconstruction, not a museum object."""
