"""Benchmark the exhibit against comparable tools (its peers). docs/performance.md has the method."""
