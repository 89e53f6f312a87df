"""Where the course that comes with this package is."""

from pathlib import Path

PACKAGE = Path(__file__).parent

# It holds notebooks/, exercises/ and solutions/: inside the package in a wheel, else beside it.
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
