"""Tools that check the small model's arguments against the user's sentence."""
