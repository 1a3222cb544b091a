"""Keeping pyproj off Qt's threads."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


def on_python_thread(function: Callable[..., T], *args: Any) -> T:
    """Call `function` on a new thread of Python's own, and wait for it.

    Qt reuses a worker thread after pyproj 3.7 has freed that thread's PROJ context, and the next use of a CRS there
    crashes QGIS. So tasks and algorithms make every call to the core through this.
    """
    with ThreadPoolExecutor(1, "lithostrat") as pool:
        return pool.submit(function, *args).result()
