import gc
import os

import pytest

from tests.keeping import Place
from tests.postgres import Cluster, programs
from tests.serving import Server

os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # no test may change when this computer sleeps
os.environ["LANGUAGE"] = "en"

# They start first, so that no core idles at the end while one of them runs alone.
LONGEST = (
    "[vienna/full_game]",
    "[vienna/ending]",
    "[mafia/preparing]",
    "by_ear_and_keys",
    "test_a_whole_evening",
    "test_an_evening_and_the_next_one",
    "test_double_taps_play_vienna",
    "test_after_one_start",
    "test_it_installs_without_node",
)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported lives to the end, so the garbage collector need not look at it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(10_000)
        gc.enable()


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not any(part in item.name for part in LONGEST))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For a test that stops or restarts it."""
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    if not programs() and not os.environ.get("CI"):
        pytest.skip("PostgreSQL is not installed; scripts/test installs it only as root on Debian")
    with Cluster() as cluster:
        yield cluster


@pytest.fixture
def laptop(tmp_path):
    return Place(tmp_path / "laptop")


@pytest.fixture
def club(tmp_path, postgres):
    return Place(tmp_path / "club", postgres.new_database())


@pytest.fixture(params=["laptop", "club"], ids=["sqlite", "postgres"])
def place(request):
    return request.getfixturevalue(request.param)
