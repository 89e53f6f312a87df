"""Whether this Python runs inside a web page, where it has no threads, ports or file locks."""

import sys

IN_BROWSER = sys.platform == "emscripten"
