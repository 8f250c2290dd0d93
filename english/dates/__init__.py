"""Turn words about time into dates, by AURA's conventions."""
