"""The tools for what the user asks AURA to remember."""
