"""The real app in a process of its own, and Chromium with WAV files for a microphone."""

import base64
import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

PATIENCE_MILLISECONDS = 120_000
expect.set_options(timeout=PATIENCE_MILLISECONDS)


@contextmanager
def running_app(home, model, search_url, *, warms_up=True, port=0, **settings):
    """Yields the app's URL and its process, once the models are loaded if it `warms_up`."""
    script = "from ui.cli.main import main; main()"
    if not warms_up:
        script = f"import aura; aura.Assistant.warm_up = lambda _: None; {script}"
    with socket.create_server(("127.0.0.1", port)) as probe:
        port = probe.getsockname()[1]
    chosen = {
        "home": home,
        "llm_base_url": model.url,
        "reasoner": "planner",
        "planner_url": model.planner_url,
        "retrieve_examples": "false",
        "wikipedia_url": search_url,
        "tavily_url": search_url,
        "ollama_url": search_url,
        "lm_studio_url": search_url,
    } | settings
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name == "AURA_MODEL_CACHE"
        or not name.startswith(("AURA_", "TAVILY_", "DISPLAY", "WAYLAND_"))
    }
    with subprocess.Popen(
        [sys.executable, "-c", script, "--port", str(port)],
        env=inherited | {f"AURA_{name.upper()}": str(value) for name, value in chosen.items()},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            assert any("AURA is ready" in line for line in process.stdout)
            yield f"http://127.0.0.1:{port}", process
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE_MILLISECONDS / 1000)
            finally:
                process.kill()


def executable():
    found = shutil.which("chromium")
    assert found, "The browser tests need Chromium: apt-get install chromium"
    return found


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        # With no graphics card it would emulate one, for a third of each page's CPU time.
        yield playwright.chromium.launch(executable_path=executable(), args=["--disable-gpu"])


class Visitor:
    """One browser tab, as a user works it."""

    def __init__(self, browser, url, **context):
        self.page = browser.new_context(reduced_motion="reduce", **context).new_page()
        self.page.set_default_timeout(PATIENCE_MILLISECONDS)
        self.page.add_init_script(path=Path(__file__).with_name("room.js"))
        self.requested = []
        self.page.on("request", lambda request: self.requested.append(request.url))
        self.page.goto(url)
        self.bar = self.page.locator("aura-voice-bar")
        self.messages = self.page.get_by_test_id("stChatMessage")
        self.trace_links = self.page.get_by_role("link", name="Trace", exact=True)

    def type(self, text):
        self.page.get_by_test_id("stChatInputTextArea").fill(text)
        self.page.get_by_test_id("stChatInputSubmitButton").click()

    def speak(self, audio):
        """Play a clip into the microphone, and wait for its end."""
        self.page.evaluate("wav => room.speak(wav)", base64.b64encode(audio.to_wav()).decode())

    def start_talking(self):
        self.button("Start talking").click()
        self.finds_aura("listening")

    def finds_aura(self, state):
        expect(self.bar).to_have_attribute("data-state", state)

    def lets_the_page_settle(self):
        app = self.page.get_by_test_id("stApp")
        expect(app).to_have_attribute("data-test-script-state", "notRunning")

    def go_to(self, page):
        self.page.get_by_test_id("stTopNavLink").filter(has_text=page).click()

    def download(self, name):
        with self.page.expect_download() as begun:
            self.button(name).click()
        return begun.value.path().read_text()

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press_twice(self, name):
        """As two presses that reach the server, unlike those of a double click."""
        self.button(name).evaluate(
            "async button => { button.click(); await new Promise(setTimeout); button.click(); }"
        )

    def gets_news_after_each_press(self):
        """As if the server had something new to show a moment after each click or key."""
        self.finds_aura("ready")
        self.page.evaluate(
            """() => {
                const data = JSON.stringify({ type: "changed" });
                const tell = () => room.line.dispatchEvent(new MessageEvent("message", { data }));
                for (const type of ["click", "keyup", "popstate"]) {
                    addEventListener(type, () => setTimeout(tell), true);
                }
            }"""
        )

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def is_told(self, text):
        expect(self.messages.last).to_contain_text(text)
