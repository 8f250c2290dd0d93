"""Timers and alarms on the page: those that are set, and those that ring."""
