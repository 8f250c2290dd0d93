"""The card of a draft that awaits approval."""
