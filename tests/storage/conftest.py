import pytest

from acey_qt.storage.store import Store


@pytest.fixture
def notices():
    return []


@pytest.fixture
def open_store(data_dir, notices):
    stores = []

    def open_one():
        stores.append(Store(data_dir, notices.append))
        return stores[-1]

    yield open_one
    for store in stores:
        store.close()
