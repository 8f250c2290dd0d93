"""Lay a turn's displays out. The templates escape every value, so a mail's text stays text."""

from collections.abc import Sequence
from pathlib import Path

import streamlit as st
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from aura.displays import Display

_HERE = Path(__file__).parent
_TEMPLATES = Environment(
    loader=FileSystemLoader(_HERE), autoescape=True, undefined=StrictUndefined, auto_reload=False
)
# Material Symbols, each with the highest of the WMO's codes that it stands for.
_SKY_ICONS = (
    (1, "sunny"),
    (2, "partly_cloudy_day"),
    (3, "cloud"),
    (48, "foggy"),
    (67, "rainy"),
    (77, "weather_snowy"),
    (82, "rainy"),
    (86, "weather_snowy"),
    (99, "thunderstorm"),
)


def show_displays(displays: Sequence[Display]) -> None:
    for display in displays:
        st.html(as_html(display))


def as_html(display: Display) -> str:
    return _TEMPLATES.get_template(f"{display['kind']}.html").render(display, icon_of=_sky_icon)


def _sky_icon(code: int | None) -> str:
    icons = (icon for highest, icon in _SKY_ICONS if code is not None and code <= highest)
    return next(icons, "thermostat")
