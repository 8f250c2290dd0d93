"""Setting, reading, changing and cancelling timers and alarms."""
