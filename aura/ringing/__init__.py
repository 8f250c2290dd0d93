"""Firing timers, alarms and reminders, and what front ends show of them."""
