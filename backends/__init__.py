"""Calendars, mail, contacts and search: local and remote stores, and their file formats."""
