"""`aura bench`: the wait from the end of the user's speech to the first audio of the answer."""
