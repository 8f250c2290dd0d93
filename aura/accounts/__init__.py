"""The user's calendar, mail and contacts, outside any conversation."""
