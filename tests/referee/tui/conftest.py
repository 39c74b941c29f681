import pytest


@pytest.fixture(autouse=True)
def _faults_are_raised(monkeypatch):
    """The app survives a fault in a view, which would hide it from a test."""
    monkeypatch.setenv("REFEREE_DEBUG", "1")
