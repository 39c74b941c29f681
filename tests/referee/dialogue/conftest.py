import pytest


@pytest.fixture(autouse=True)
def _faults_are_raised(monkeypatch):
    monkeypatch.setenv("REFEREE_DEBUG", "1")
