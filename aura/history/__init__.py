"""Saved conversations and their traces."""
