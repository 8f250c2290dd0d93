"""The calendar tools."""
