import pytest

from yoloslim.reporting.redaction import remove_credentials, shorten_paths


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("to https://me:p@ss/word@host:5000/api failed", "to https://host:5000/api failed"),
        ("postgresql://host/db?password=secret now", "postgresql://host/db now"),
        ("postgresql://db/runs?user=me@corp&password=secret", "postgresql://db/runs"),
        ("http://host. Ask me@example.com?", "http://host. Ask me@example.com?"),
    ],
)
def test_credentials_are_removed(text, expected):
    assert remove_credentials(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("/my data/a.jpg in train is /home/me/b.jpg in val", "a.jpg in train is b.jpg in val"),
        ("/a/data.yaml: val: C:/Users/me/valid is gone", "data.yaml: val: valid is gone"),
        ("model=/home/me/a.pt data=/b/c: '/home/me/a.jpg'", "model=a.pt data=c: 'a.jpg'"),
        ("/home/me/a.yaml does not label ['car/van']", "a.yaml does not label ['car/van']"),
        ("images/a.jpg has p50 / p95", "images/a.jpg has p50 / p95"),
    ],
)
def test_absolute_paths_are_shortened(text, expected):
    assert shorten_paths(text) == expected


@pytest.mark.parametrize("uri", ["me:p@secret@host:5000", "postgresql://me:p@secret@host/db"])
def test_the_tracking_password_is_removed_wherever_it_is_quoted(monkeypatch, uri):
    monkeypatch.setenv("MLFLOW_TRACKING_URI", uri)
    text = remove_credentials(f'{uri} failed: no host "secret@host"')
    assert "secret" not in text and "failed: no host" in text
