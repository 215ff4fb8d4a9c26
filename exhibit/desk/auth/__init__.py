"""Passwords, sessions, and receipts for submitted forms."""
