"""The small model's contact tools."""
