"""Turn words about time into dates, by AURA's conventions."""

from english.dates.parse import When, parse_when

__all__ = ["When", "parse_when"]
