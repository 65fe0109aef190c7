import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test may touch the real player's saves."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("REFORESTATION_HOME", str(folder))
    return folder
