"""The small model's mail tools."""
