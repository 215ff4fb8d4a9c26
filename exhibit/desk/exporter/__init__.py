"""Exporting records as CSV, xlsx or JSON that the importer reads back."""
