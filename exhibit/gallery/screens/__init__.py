"""The gallery's kiosk screens: their key, settings, content, heartbeats, usage counts and speech."""
