"""The voice bar: the browser's microphone and player, and their socket to a session."""
