"""The access keys in URLs. All are derived from one secret, which is kept in the data folder."""

import hmac
import os
import secrets
from base64 import urlsafe_b64encode
from contextlib import suppress
from threading import Lock

from referee.files import home
from referee.files.problem import FileProblem

_FILE = "secret"
_SECRET_BYTES = 32
_KEY_BYTES = 16


class AccessKeys:
    def __init__(self) -> None:
        self._secret = b""
        self._lock = Lock()  # Both the server's thread and the TUI's use the keys.
        # False if the data folder cannot be written: the keys end with this run.
        self.is_saved = True

    def key(self, purpose: str) -> str:
        """The key for one purpose. It reveals neither the secret nor any other key."""
        with self._lock:
            self._secret = self._secret or _read() or self._new_secret()
        digest = hmac.digest(self._secret, purpose.encode(), "sha256")
        return urlsafe_b64encode(digest[:_KEY_BYTES]).decode().rstrip("=")

    def is_valid(self, given: str, purpose: str) -> bool:
        return hmac.compare_digest(given.encode(errors="replace"), self.key(purpose).encode())

    def replace(self) -> None:
        """Replace the secret, which revokes every key that was given out."""
        with self._lock:
            self._secret = self._new_secret()

    def reload(self) -> None:
        """Read the secret again, since another server on this computer may have replaced it."""
        with self._lock:
            if self._secret and self.is_saved:
                self._secret = _read() or self._secret

    def _new_secret(self) -> bytes:
        secret = secrets.token_bytes(_SECRET_BYTES)
        try:
            with open(home.ensure_folder() / _FILE, "w", opener=_private_opener) as file:
                file.write(secret.hex())
        except (OSError, FileProblem):
            self.is_saved = False
        else:
            self.is_saved = True
        return secret


def _private_opener(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _read() -> bytes:
    with suppress(OSError, ValueError):
        if len(secret := bytes.fromhex(home.folder(_FILE).read_text())) == _SECRET_BYTES:
            return secret
    return b""
