"""Code that runs for every request: proxy headers, size limits, caching and error pages."""
