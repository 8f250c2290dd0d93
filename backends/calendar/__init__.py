"""Calendars: the local one, CalDAV and Google."""
