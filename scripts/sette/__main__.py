import sys

from sette.lab import main

sys.exit(main())
