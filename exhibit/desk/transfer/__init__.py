"""Importing and exporting records.

A file is read (`sources`), its columns are matched (`columns`), and each row becomes the revisions that it
would make (`plan`). A preview shows that plan, and an import writes it (`importing`).
"""
