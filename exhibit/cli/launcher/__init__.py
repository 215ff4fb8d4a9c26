"""Keep an unattended gallery screen's browser and server running."""
