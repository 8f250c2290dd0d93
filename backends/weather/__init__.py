"""Forecasts from Open-Meteo, and the user's home town."""
