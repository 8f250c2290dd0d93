"""The real hub client and converter, against a stand-in for the hub on loopback."""

import time
from concurrent.futures import ThreadPoolExecutor

import gguf
import pytest
from huggingface_hub import constants

from aura import AuraError
from aura.engines import convert_llm
from aura.engines.cache import ModelCache
from aura.evaluation.servers import JsonHandler, http_server
from tests.support.hub import stand_in_hub
from tests.support.processes import eventually
from tests.support.tiny_llm import write_checkpoint

MODEL = "example/SmolLM2-tiny"


def use_hub_at(url, monkeypatch):
    template = url + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(constants, "ENDPOINT", url)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)


@pytest.fixture(autouse=True)
def hub(tmp_path, monkeypatch):
    with stand_in_hub(write_checkpoint(tmp_path / "hub")) as hub:
        use_hub_at(hub.url, monkeypatch)
        yield hub


@pytest.fixture
def cache(tmp_path):
    return ModelCache(tmp_path / "cache")


def is_whole(model):
    return len(gguf.GGUFReader(model).tensors) == 11


def test_a_model_is_fetched_and_converted_once_and_then_needs_no_hub(cache, hub, capsys):
    model = cache.llm(MODEL)
    assert is_whole(model)
    assert not list(cache.root.glob("*.partial"))
    assert capsys.readouterr().out == ""

    hub.files.clear()
    assert ModelCache(cache.root).llm(MODEL) == model


def test_a_download_that_stops_goes_on_from_the_last_whole_file(cache, hub):
    weights = hub.files.pop("model.safetensors")
    with pytest.raises(AuraError, match=r"Cannot download model\.safetensors"):
        cache.llm(MODEL)
    assert not cache.llm_path(MODEL).exists()

    hub.files["model.safetensors"] = weights
    hub.downloads.clear()
    assert is_whole(cache.llm(MODEL))
    assert hub.downloads == ["model.safetensors"]


@pytest.mark.parametrize(
    ("interruption", "reported_as", "remedy"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt, None),
        (OSError(28, "No space left on device"), AuraError, "No space left.*Free some disk"),
        (MemoryError(), AuraError, "too little memory"),
    ],
)
def test_a_conversion_that_stops_leaves_no_model_and_keeps_the_download(
    cache, hub, monkeypatch, interruption, reported_as, remedy
):
    def stop_halfway(checkpoint, target):
        target.write_bytes(b"GGUF")
        raise interruption

    with monkeypatch.context() as patch, pytest.raises(reported_as, match=remedy):
        patch.setattr(convert_llm, "convert_llm", stop_halfway)
        cache.llm(MODEL)
    assert not cache.llm_path(MODEL).exists()

    hub.files.clear()
    assert is_whole(cache.llm(MODEL))


def test_a_damaged_download_is_fetched_afresh(cache, hub):
    weights = hub.files["model.safetensors"]
    hub.files["model.safetensors"] = weights[:100]
    with pytest.raises(AuraError, match="download was damaged"):
        cache.llm(MODEL)

    hub.files["model.safetensors"] = weights
    assert is_whole(cache.llm(MODEL))


def test_a_first_run_with_no_network_says_what_to_check(cache, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: None)  # The client waits between its tries.
    with http_server(JsonHandler) as stopped:
        use_hub_at(stopped, monkeypatch)
    with pytest.raises(AuraError, match=r"(?s)Cannot download.*the network"):
        cache.llm(MODEL)


def test_two_first_runs_at_once_download_each_file_once(cache, hub):
    with ThreadPoolExecutor() as pool:
        models = list(pool.map(cache.llm, [MODEL, MODEL]))
    assert all(map(is_whole, models))
    assert len(hub.downloads) == len(set(hub.downloads))


def test_two_models_download_together_but_are_converted_in_turn(cache, hub, monkeypatch):
    def convert(checkpoint, target):
        under_way.append(target)
        eventually(lambda: hub.downloads.count("model.safetensors") == 2)
        time.sleep(0.5)  # Long enough for the other to begin, if it could.
        most_at_once.append(len(under_way))
        under_way.remove(target)
        target.touch()

    under_way, most_at_once = [], []
    monkeypatch.setattr(convert_llm, "convert_llm", convert)
    with ThreadPoolExecutor() as pool:
        list(pool.map(cache.llm, [MODEL, f"{MODEL}-too"]))
    assert most_at_once == [1, 1]


def test_a_download_that_outlived_its_conversion_is_removed(cache):
    model = cache.llm(MODEL)
    left = model.with_name(f"{model.name}.partial")
    (left / "download").mkdir(parents=True)
    assert cache.llm(MODEL) == model and not left.exists()


def test_a_gguf_on_the_hub_is_used_as_it_is(cache, hub):
    hub.files["big-q4.gguf"] = b"GGUF weights"
    name = "hf:example/big/quantised/big-q4.gguf"
    assert cache.llm(name).read_bytes() == b"GGUF weights"
    assert cache.llm_path(name).exists()


@pytest.mark.parametrize(
    ("method", "name", "remedy"),
    [
        ("llm", "missing.gguf", "Correct the llm_model setting"),
        ("llm", "hf:example/big", "hf:OWNER/REPOSITORY/FILE.gguf"),
        ("llm", "example/other-model", "converts only SmolLM2"),
        ("voice", "missing.onnx", "Correct the tts_voice setting"),
        ("voice", "amy", "not a Piper voice"),
    ],
)
def test_an_unusable_name_is_refused_before_any_download(cache, hub, method, name, remedy):
    with pytest.raises(AuraError, match=remedy):
        getattr(cache, method)(name)
    assert not hub.downloads
