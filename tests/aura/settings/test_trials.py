import pytest

from aura import Settings
from aura.engines.downloads import missing_models
from aura.settings.saving import save_settings, settings_after
from aura.settings.trials import try_settings
from tests.support.model_server import Refusal


@pytest.fixture
def attempt(open_accounts, tmp_path):
    def with_changes(**changes):
        settings = Settings(model_cache=tmp_path / "models", **changes)
        return try_settings(settings, open_accounts(), changes)

    return with_changes


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("tts_voice", "en_US-john", "is not a Piper voice"),
        ("tts_voice", "{folder}/notes.onnx", "Cannot load"),
        ("llm_model", "{folder}/gone.gguf", "does not exist"),
        ("llm_model", "{folder}/notes.gguf", "is not a GGUF model"),
        ("llm_model", "llama3", "converts only SmolLM2"),
        ("llm_base_url", "http://127.0.0.1:{port}/v1", "can't reach"),
        ("asr_base_url", "http://127.0.0.1:{port}/v1", "cannot be reached"),
        ("imap_url", "imap://me:horse@127.0.0.1:{port}", "can't be reached"),
        ("searxng_url", "http://127.0.0.1:{port}", "can't be reached"),
        ("weather_url", "http://127.0.0.1:{port}", "can't be reached"),
        ("documents", "{folder}/gone", "can't read gone"),
        ("notify_url", "nothing://known", "does not understand"),
    ],
)
def test_a_wrong_value_gives_its_cause(attempt, tmp_path, closed_port, name, value, cause):
    for file in ("notes.gguf", "notes.onnx"):
        (tmp_path / file).write_text("Milk")
    findings = attempt(**{name: value.format(folder=tmp_path, port=closed_port)})
    assert list(findings) == [name]
    assert not findings[name].works and cause in findings[name].text


def test_a_server_that_lists_its_models_must_also_take_the_key(attempt, model):
    model.will(Refusal(401, "Wrong key"))
    assert "refused the key" in attempt(llm_base_url=model.url)["llm_base_url"].text


def test_a_removed_setting_is_tried_as_its_default_and_the_environment_wins(tmp_path, monkeypatch):
    save_settings(tmp_path, {"home_location": "Cork", "user_name": "Nia", "units": "metric"})
    monkeypatch.setenv("AURA_UNITS", "imperial")
    after = settings_after(tmp_path, {"home_location": None})
    assert (after.home, after.home_location) == (tmp_path, None)
    assert (after.user_name, after.units) == ("Nia", "imperial")


def test_only_what_the_cache_lacks_counts_as_a_download(tmp_path, model):
    own_voice = str(tmp_path / "mine.onnx")
    settings = Settings(model_cache=tmp_path / "cache", llm_base_url=model.url, tts_voice=own_voice)
    assert missing_models(settings, uses_planner=True) == ["the speech recogniser"]
    for size in ("base.en", "small.en"):
        (tmp_path / "cache" / f"openai--whisper-{size}-int8").mkdir(parents=True)
    assert missing_models(settings, uses_planner=True) == []
