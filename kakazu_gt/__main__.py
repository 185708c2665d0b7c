import sys

from kakazu_gt.cli import main

sys.exit(main())
