import signal

import pytest


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the tests on heavy rigs")


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would the programs that tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(config, items):
    # Files of slow tests first, so that no worker is left alone with one at the end.
    with_quick_tests = {item.path for item in items if not item.get_closest_marker("full")}
    items.sort(key=lambda item: item.path in with_quick_tests)
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(autouse=True)
def own_state(tmp_path_factory, monkeypatch):
    """Keep every test away from the developer's identity, and from a measurement they started."""
    state = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("CIPHERMARK_HOME", str(state / "home"))
    monkeypatch.setenv("CIPHERMARK_LOCK", str(state / "measuring.lock"))
