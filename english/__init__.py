"""Words to values and back: dates, numbers, names, dictation, yes and no."""
