"""The tools for shopping, to-do and other lists."""
