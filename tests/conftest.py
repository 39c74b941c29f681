import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from referee.language import Display, using_display
from referee.register import register_games, register_views

register_games()
register_views()

_COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=40, **_COMMON)
settings.register_profile("long", max_examples=2_000, **_COMMON)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


def pytest_collection_finish():
    """Thousands of collected tests would otherwise be walked by every garbage collection."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _own_home_and_language(tmp_path_factory, monkeypatch):
    """No test sees the user's data folder or locale, or the language that another test left."""
    monkeypatch.setenv("REFEREE_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("NO_COLOR", raising=False)
    with using_display(Display()):
        yield
