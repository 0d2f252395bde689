"""Puts tests/support.py on the path for every test folder."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))
