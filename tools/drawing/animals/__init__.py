"""The Black Peter pack, a reconstruction: fifteen animals, the cat and the back."""
