"""The exhibit beside the tools that a museum would pick instead. docs/performance.md has the method."""
