"""numpy and shapely, loaded when they are first used: opening a game needs neither."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["np", "shapely"]


class _Late:
    """Unlike `importlib.util.LazyLoader` before Python 3.12, it is safe among threads."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        value = getattr(import_module(self._module), name)
        setattr(self, name, value)
        return value


if TYPE_CHECKING:
    import numpy as np
    import shapely
else:
    np, shapely = _Late("numpy"), _Late("shapely")
