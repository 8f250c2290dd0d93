"""Run one of this folder's scripts in the page."""

from pathlib import Path

import streamlit as st


def mount_script(name: str, subject: str = "", html: str | None = None) -> None:
    """It runs again whenever `subject` changes. Without `html`, it takes up no room."""
    script = Path(__file__).with_name(f"{name}.js").read_text(encoding="utf-8")
    mount = st.components.v2.component(name, html=html, js=script, isolate_styles=False)
    # For data that is no dict, Streamlit takes a second to import pandas.
    mount(key=name if html else f"script-{name}", data={"subject": subject})
