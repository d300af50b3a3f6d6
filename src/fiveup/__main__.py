"""`python -m fiveup`."""

import sys

from fiveup._cli import main

if __name__ == "__main__":
    sys.exit(main())
