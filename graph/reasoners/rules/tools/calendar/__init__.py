"""The small model's calendar tools."""
