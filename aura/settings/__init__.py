"""The settings: their schema, their checks and their file."""
