"""Keep credentials and absolute paths out of output that people share."""

import re

from yoloslim.common.environment import get_tracking_uri

URI_QUERY = re.compile(r"(://[^\s?]*)\?\S*")
URI_USERINFO = re.compile(r"(?<=://)\S*@")
DIRECTORY_PREFIX = re.compile(r"""(?<![^\s='"(\[])(?:[A-Za-z]:)?/(?:(?![ =]/|: | \[| ').)*/""")
"""From a path's root to its last separator. Directory names may contain spaces."""


def remove_credentials(text: str) -> str:
    """Remove the user, the password and the query from each URI in `text`.

    The password of MLFLOW_TRACKING_URI is also removed where a client quotes it outside a URI.
    """
    uri = get_tracking_uri().split("://", 1)[-1]
    password = uri.rpartition("@")[0].partition(":")[2]
    if password:
        text = text.replace(f":{password}@", "@")
        # Clients that split at the first @ take the rest of the password for part of the host.
        text = text.replace(f"{password.partition('@')[2]}@", "@")
    return URI_USERINFO.sub("", URI_QUERY.sub(r"\1", text))


def shorten_paths(text: str) -> str:
    """Reduce each absolute path in `text` to its last component."""
    return DIRECTORY_PREFIX.sub("", text)
