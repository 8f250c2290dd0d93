"""Fetch, convert, host and load the models."""
