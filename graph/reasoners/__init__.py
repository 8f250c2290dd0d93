"""What decides the next step of a turn."""
