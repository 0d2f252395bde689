"""The `dendrostep` command."""

import gc
import sys
from pathlib import Path


def main() -> None:
    # As `streamlit run` does, so that `import core` means the same in a checkout and once installed.
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    from cli.interrupt import end_at_once

    end_at_once()
    # Modules last until the end, so looking for garbage among them is wasted, now and at exit.
    gc.disable()
    from cli.main import run

    gc.freeze()
    gc.enable()
    sys.exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
