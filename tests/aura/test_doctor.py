import pytest

from tests.support.command import aura
from tests.support.gateway import Reply, gateway
from tests.support.model_server import Refusal, call, plan
from tests.support.real_servers import login

ACCOUNTS = ["Calendar", "Contacts", "Reading mail", "Sending mail"]


@pytest.fixture
def doctor(model, monkeypatch, tmp_path):
    """Runs it with these settings, and returns its exit status and each line by name."""

    def run(*outputs, **settings):
        model.will(*outputs or ["Hello.", plan("clock")])
        base = {"llm_base_url": model.url, "model_cache": tmp_path / "models"}
        for name, value in (base | settings).items():
            monkeypatch.setenv(f"AURA_{name.upper()}", str(value))
        outcome = aura("doctor")
        lines = {line[6:].partition(":")[0]: line for line in outcome.out.splitlines()}
        return outcome.code, lines

    return run


def test_a_new_install_passes_with_notes_and_downloads_nothing(doctor, tmp_path):
    code, lines = doctor()
    assert code == 0
    for name in ("Voice", "Sending mail", "Allow-list", "Wikipedia", "Web search"):
        assert lines[name].startswith("note")
    assert not list(tmp_path.glob("models/**/*.*"))


def test_each_open_protocol_is_tried_and_nothing_is_written(doctor, dav, imap, smtp):
    code, lines = doctor(
        caldav_url=dav.url, carddav_url=dav.url, imap_url=imap.url(), smtp_url=smtp.url
    )
    assert code == 0
    for name, word in zip(ACCOUNTS, ["Personal", "CardDAV", "IMAP", "SMTP"], strict=True):
        assert lines[name].startswith("ok") and word in lines[name]
    assert dav.gateway.writes == smtp.deliveries == []


def test_each_failing_account_names_its_setting(doctor, dav, imap, closed_port):
    wrong = dav.gateway.url.replace("//", f"//{login(dav.user, 'horse')}@")
    urls = {
        "caldav_url": wrong,
        "carddav_url": wrong,
        "imap_url": imap.url(password="horse"),
        "smtp_url": f"smtp://me:horse@127.0.0.1:{closed_port}",
    }
    code, lines = doctor(**urls)
    assert code == 1
    for name, setting in zip(ACCOUNTS, urls, strict=True):
        assert lines[name].startswith("fail") and setting in lines[name]
        assert "horse" not in lines[name]


def test_google_passes_until_its_grant_ends(doctor, google):
    assert doctor()[0] == 0
    assert google.gateway.writes == []
    google.revoke()
    code, lines = doctor()
    assert code == 1
    assert all("Sign in again" in lines[name] for name in ACCOUNTS)


def test_a_chosen_search_source_must_work(doctor, tmp_path):
    with gateway(lambda request: Reply(401)) as tavily:
        code, lines = doctor(tavily_url=tavily.url, tavily_api_key="k", documents=tmp_path / "gone")
    assert code == 1
    assert "refused the key" in lines["Tavily"]
    assert "documents setting" in lines["Documents"]


def test_a_model_server_that_is_down_fails_and_the_rest_is_still_checked(doctor, closed_port):
    code, lines = doctor(llm_base_url=f"http://127.0.0.1:{closed_port}/v1")
    assert code == 1
    assert lines["Language model"].startswith("fail")
    assert lines["Calendar"].startswith("ok")


def test_settings_that_others_can_read_are_pointed_out(doctor, tmp_path):
    file = tmp_path / "home/settings.toml"
    file.parent.mkdir()
    file.touch()
    file.parent.chmod(0o755)
    file.chmod(0o644)
    assert "chmod 600" in doctor()[1]["Settings"]
    file.chmod(0o600)
    assert "Settings" not in doctor()[1]


NO_TOOLS = Refusal(400, "this model does not support tools")


@pytest.mark.parametrize(
    ("reasoner", "outputs", "status", "words"),
    [
        ("react", [call("clock", city="Lisbon")], "ok", "answers"),
        ("react", ["It is noon."], "note", "called no tool"),
        ("react", [Refusal(400, "Your credit has run out")], "fail", "credit has run out"),
        ("react", [NO_TOOLS], "fail", "does not support tools"),
        ("auto", [NO_TOOLS, plan("clock")], "note", "uses the planner"),
        ("planner", ["Good morning to you.", plan("clock")], "ok", "answers"),
    ],
)
def test_the_model_takes_a_real_step(doctor, reasoner, outputs, status, words):
    line = doctor(*outputs, reasoner=reasoner)[1]["Language model"]
    assert line.startswith(status) and words in line


@pytest.mark.parametrize(
    ("output", "status", "words"),
    [(plan("clock"), "ok", "answers"), (plan("chat"), "note", "“chat”"), (500, "fail", "no plan")],
)
def test_the_planner_makes_a_real_plan(doctor, output, status, words):
    line = doctor("Hello.", output)[1]["Planner"]
    assert line.startswith(status) and words in line


def test_the_planners_own_model_is_not_fetched_but_its_weights_must_exist(
    doctor, monkeypatch, tmp_path
):
    monkeypatch.delenv("AURA_PLANNER_URL")
    weights = tmp_path / "tuned.safetensors"
    missing = doctor("Hello.", planner_weights=weights)[1]["Planner"]
    assert missing.startswith("fail") and "planner_weights" in missing
    weights.touch()
    assert "Not downloaded yet" in doctor("Hello.", planner_weights=weights)[1]["Planner"]


def test_a_capable_model_needs_no_planner(doctor):
    assert "Planner" not in doctor(call("clock"), reasoner="react")[1]
