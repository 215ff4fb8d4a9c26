"""Importing records from spreadsheets and JSON.

A file is read, its columns are mapped to fields, and each row becomes the revisions that it would make, in a
`Plan`. A preview shows that plan, and `Importer.save` writes it.
"""
