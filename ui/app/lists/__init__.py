"""The lists and notes on the Talk page."""
