"""The world's larger cities, its countries and some of their regions, with no network."""
