"""Where AURA looks things up."""

from ui.app.settings.form import settings_form
from ui.app.tab import Tab


def show_search(tab: Tab) -> None:
    with settings_form(tab.backend, "search") as form:
        form.switch("wikipedia", "It needs no key.")
        hint = "Your address or site. Wikimedia may refuse or limit a program that gives none."
        form.text("wikipedia_contact", "you@example.com", hint)
        form.key("tavily_api_key", "For web search beyond Wikipedia.")
        form.account("searxng_url", "SearXNG", "search.example.com")
        form.text("documents", "~/Notes", "Text files to search too: a folder, or one file.")
        form.switch("weather", "It needs no key. It is sent the town.")
        with form.more():
            form.switch("tavily_keyless", "At a low rate limit.")
            form.text("tavily_url")
            form.text("wikipedia_url")
            form.text("weather_url", "None: Open-Meteo's own", "If you host one.")
