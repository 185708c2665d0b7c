import sys

from kakazu_gt.cli import main

if sys.argv[1:] == ["--terrain-worker"]:  # The window starts this. A bundle has no other way in.
    from kakazu_gt.render.scenery.worker import serve

    sys.exit(serve())
sys.exit(main())
