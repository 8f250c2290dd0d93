"""The briefing on a day."""
