"""Loading the seed data: the records, scans and translations that come with the exhibit."""
