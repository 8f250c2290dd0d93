import pytest


@pytest.fixture(autouse=True)
def in_berlin(private_environment, monkeypatch):
    monkeypatch.setenv("AURA_TIMEZONE", "Europe/Berlin")
