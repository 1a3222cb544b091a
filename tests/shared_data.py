"""The real data sets, which are kept beside the repository because they cannot be redistributed."""

from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="the real data sets in ../shared/data are absent")
