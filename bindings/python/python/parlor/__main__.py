"""The `parlor` command."""

import signal
import sys

from . import _native


def main() -> int:
    # Ctrl-C ends the command at once, with no traceback, as it ends the binary.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run(["parlor", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
