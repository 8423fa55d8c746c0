import pytest


@pytest.fixture
def saved(tmp_path):
    """Write a text or bytes to a file, and return its path."""

    def save(contents, name="data.csv"):
        path = tmp_path / name
        path.unlink(missing_ok=True)  # some file systems flush a file that is written over
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path

    return save
