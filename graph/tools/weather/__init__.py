"""The weather tool."""
