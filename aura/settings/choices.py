"""Choices that a command's help lists too. It must not wait for the settings' libraries."""

from typing import Literal

SearchPolicy = Literal["off", "auto", "always"]
