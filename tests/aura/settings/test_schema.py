import re
from pathlib import Path

import pytest

from aura import AuraError, Settings

PAGE = Path(__file__).parents[3] / "docs/settings.md"
CLEAN = 'home_location = "Zürich"\nmail_allow = ["maya@example.com", "contacts"]\n'


@pytest.fixture
def load(tmp_path):
    def load_file(content):
        (tmp_path / "home").mkdir(exist_ok=True)
        data = content if isinstance(content, bytes) else content.encode()
        (tmp_path / "home/settings.toml").write_bytes(data)
        return Settings.load()

    return load_file


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "  # Mine\r"),
        "home_location='Zürich'\nmail_allow='Maya@Example.com, contacts,'\nsmtp_url=''",
    ],
    ids=["clean", "notepad", "comments", "by hand"],
)
def test_a_file_as_people_save_it_reads_the_same(load, content):
    settings = load(content)
    assert settings.home_location == "Zürich"
    assert settings.mail_allow == ["maya@example.com", "contacts"]
    assert settings.smtp_url is None


def test_arguments_override_the_environment_which_overrides_the_file(load, monkeypatch):
    monkeypatch.setenv("AURA_MAIL_ALLOW", "a@example.com,*@example.org")
    monkeypatch.setenv("TAVILY_API_KEY", "from-environment\n")
    monkeypatch.setenv("AURA_HOME_LOCATION", "")
    settings = load(CLEAN + 'tavily_api_key = "from-file"')
    assert settings.mail_allow == ["a@example.com", "*@example.org"]
    assert settings.tavily_api_key.get_secret_value() == "from-environment"
    assert settings.home_location == "Zürich"
    assert Settings(mail_allow=[]).mail_allow == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('timzone = "UTC"', "timzone: there is no such setting; did you mean timezone?"),
        ('AURA_DST = "no"', "did you mean dst?"),
        ('colour = "red"', "docs/settings.md lists them"),
        ('timezone = "berlin"', "give a name like Europe/Berlin"),
        ('timezone = "../etc"', "is unknown"),
        ("timezone = Europe/Berlin", 'as name = "value"'),
        ("timezone = “UTC”", "line 1, column 12). Retype the left double quotation mark"),
        ('dst = true\ntimezone =\u00a0"UTC"', "Retype the no-break space"),
        ('documents = "C:\\Users\\me"', "a Windows path in 'single quotes'"),
        ("dst = true\ndst = false", "Give each setting once"),
        (CLEAN.encode("utf-16"), "save it as UTF-8"),
        (CLEAN.encode("cp1252"), "save it as UTF-8"),
        ('home = "/data"', "set AURA_HOME"),
        ('[aura]\ntimezone = "UTC"', "remove the heading [aura]"),
        ('[mcp_servers.a]\ncommand = "a"\ndst = false', "move dst above the first [heading]"),
        ('[mcp_servers.a]\ncommand = "a"\nreadonly = []', "did you mean read_only?"),
        ('[mcp_servers.a]\ncommand = ""', "mcp_servers.a.command"),
        ('database_url = "sqlite:///aura.db"', "leave it unset for SQLite"),
        ("threads = 0", "threads: Input should be greater than or equal to 1"),
        ("account_timeout = 'soon'", "account_timeout: Input should be a valid number"),
        ('mail_allow = ["example.com"]', "is not an address, *@domain or the word contacts"),
        ('mail_from = "Zoë"', "give an address"),
        ('llm_base_url = "localhost:8080"', "starts with http:// or https://"),
        ('smtp_url = "smtp://mail.example.com"', "plain smtp:// is for this machine"),
        ('imap_url = "imap://mail.example.com"', "use imaps:// or imap+starttls://"),
        ('caldav_url = "http://dav.example.com"', "use https://"),
        ('google_services = ["drive"]', "'calendar', 'mail' or 'contacts'"),
    ],
)
def test_a_mistake_in_the_file_is_named_with_its_remedy(load, content, message):
    with pytest.raises(AuraError, match=re.escape(message)):
        load(content)


def test_every_mistake_is_reported_at_once(load, monkeypatch):
    monkeypatch.setenv("AURA_SMTP_ULR", "smtps://mail.example.com")
    monkeypatch.setenv("AURA_OF_ANOTHER_PROGRAM", "1")
    with pytest.raises(AuraError) as caught:
        load("threads = 0\ntimzone = 'UTC'")
    named = [line.split(":")[0].strip() for line in str(caught.value).splitlines()[1:]]
    assert named == ["AURA_SMTP_ULR", "threads", "timzone"]


@pytest.mark.parametrize(
    "line",
    [
        'smtp_url = "smtps://me:horse/battery@mail.example.com"',
        'smtp_url = "smtps://me:12/horse@mail.example.com"',
        'imap_url = "imaps://me:horse#1@mail.example.com"',
        'caldav_url = "https://me:[horse]@dav.example.com:port"',
        'database_url = "postgresql://me:a@horse@db.example.com/aura"',
        'database_url = "postgresql://me:horse/a@db.example.com/aura"',
        'smpt_url = "smtps://me:horse@mail.example.com"',
        'tavily_api_key = "horse…"',
        'app_password = "horse',
    ],
)
def test_a_refused_secret_is_not_quoted(load, line):
    with pytest.raises(AuraError) as caught:
        load(line)
    assert "horse" not in f"{caught.value} {caught.value.__cause__}"


def test_the_manual_names_real_settings_and_its_example_loads(load):
    page = PAGE.read_text(encoding="utf-8")
    named = set(re.findall(r"(?m)^\| `(\w+)`", page))
    assert "timezone" in named and named <= set(Settings.model_fields)
    assert load(re.search(r"(?s)```toml\n(.*?)```", page)[1]).timezone == "Europe/Lisbon"
