"""Spoken arithmetic as formulas, and numbers as AURA says them."""
