import logging

import pytest


@pytest.fixture(autouse=True)
def _nothing_is_swallowed(caplog):
    """A live room logs what it did not expect and carries on, which would hide it from a test."""
    yield
    assert not [r for r in caplog.get_records("call") if r.exc_info and r.levelno >= logging.ERROR]
