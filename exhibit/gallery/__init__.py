"""What runs in the gallery: decks built from the catalogue, games in progress, and the kiosk screens."""
