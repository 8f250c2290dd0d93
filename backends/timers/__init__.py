"""Timers and alarms, their rings, and the way to the phone."""
