"""What must be in view on every page: sample data, loading, rings and failures."""

import streamlit as st

from aura import AuraError
from aura.errors import LanguageModelError
from ui.app.backend import Backend
from ui.app.tab import Tab, switch_data
from ui.app.timers.rings import show_rings
from ui.app.widgets import literal


def show_notices(tab: Tab) -> None:
    backend, session = tab.backend, tab.session
    if tab.is_sample:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.badge("Sample data", icon=":material/science:", color="orange")
            st.caption("Made up, and apart from yours. No mail is sent.", wrap=False)
            st.button(
                "Leave", type="tertiary", size="small", on_click=switch_data, args=(tab, False)
            )
    if backend.is_loading:
        _show_loading(backend)
    elif backend.load_error:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.warning(literal(backend.load_error), icon=":material/warning:")
            st.button("Try again", on_click=backend.load_again)

    show_rings(tab)

    failure = session.turn.failure if session.turn else None
    if problem := session.problem or (failure and _explain(failure)):
        st.error(literal(problem), icon=":material/error:")


@st.fragment(run_every=1)
def _show_loading(backend: Backend) -> None:
    if not backend.is_loading:
        st.rerun()
    st.info(
        "Loading the models. The first run downloads about 5.3 GB and takes several minutes; "
        "the terminal shows its progress.",
        icon=":material/hourglass_top:",
    )


def _explain(failure: Exception) -> str:
    if isinstance(failure, AuraError | LanguageModelError):
        return str(failure)
    return f"That turn failed ({failure!r}). Try again, or run aura doctor."
