import gc


def pytest_collection_finish():
    """Or a tenth of the run goes on collections that walk the libraries."""
    gc.freeze()
    gc.set_threshold(10_000)
