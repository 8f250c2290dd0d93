"""For front ends, so that they put values into words as AURA's replies do."""

from english.dates.wording import say_clock
from english.words import capitalised, listed, shortened
from prompts.messages import compact_json

__all__ = ["capitalised", "compact_json", "listed", "say_clock", "shortened"]
