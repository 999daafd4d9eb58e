import gc
import os

import pytest

from tests.keeping import Place
from tests.postgres import Cluster, programs
from tests.serving import Server

os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # no test may change when this computer sleeps
os.environ["LANGUAGE"] = "en"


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
