import pytest

from tests.postgres import running_postgres


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as started:
        yield started


@pytest.fixture
def database(postgres):
    """The URL of a new, empty database."""
    return postgres.new_database()
