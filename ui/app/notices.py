"""What must be in view on every page: sample data, loading, rings and failures."""

import streamlit as st

from aura import AuraError, Settings
from aura.errors import LanguageModelError
from aura.settings.typed import Login
from aura.wording import listed
from ui.app.loading import Loading
from ui.app.settings.links import show_problem
from ui.app.tab import Tab, switch_data
from ui.app.timers.rings import show_rings


def show_notices(tab: Tab) -> None:
    backend, session = tab.backend, tab.session
    if tab.is_sample:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.badge("Sample data", icon=":material/science:", color="orange")
            st.caption("Made up, and apart from yours. No mail is sent.", wrap=False)
            st.button(
                "Leave", type="tertiary", size="small", on_click=switch_data, args=(tab, False)
            )
    loading = tab.workspace.loading_for(session)
    if loading.is_under_way:
        st.info(_describe(loading), icon=":material/hourglass_top:")
    elif loading.problem:
        with st.container(horizontal=True):
            show_problem(loading.problem, st.warning)
            st.button("Try again", on_click=backend.load_again)
    if not tab.is_sample and _has_login_but_no_address(tab.assistant.settings):
        show_problem("Your mail has no sender. Give your address in mail_from.", st.warning)

    show_rings(tab)

    failure = session.turn.failure if session.turn else None
    if problem := session.problem or (failure and _explain(failure)):
        show_problem(problem)


def _describe(loading: Loading) -> str:
    if not loading.downloads:
        return "Loading the models."
    is_first_run = {"the language model", "the speech recogniser"} <= set(loading.downloads)
    size = " The default ones are about 5.5 GB." if is_first_run else ""
    return (
        f"Downloading {listed(loading.downloads)}.{size} "
        "That can take several minutes, and the terminal shows its progress."
    )


def _has_login_but_no_address(settings: Settings) -> bool:
    """A relay that takes no login is likely to set the sender itself."""
    url = settings.smtp_url.get_secret_value() if settings.smtp_url else ""
    return settings.lacks_sender_address and bool(Login.in_url(url).user)


def _explain(failure: Exception) -> str:
    if isinstance(failure, AuraError | LanguageModelError):
        return str(failure)
    return f"That turn failed ({failure!r}). Try again, or run aura doctor."
