"""The JSON that the game screens receive."""
