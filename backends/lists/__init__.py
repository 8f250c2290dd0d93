"""Shopping, to-do and other lists, and their file format."""
