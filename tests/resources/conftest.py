import pytest

from reforestation.resources.models import take_notices


@pytest.fixture(autouse=True)
def no_stray_notices():
    """They belong to the process, so one test's would show in another's game."""
    take_notices()
    yield
    take_notices()
