from turnbuckle.cli import main

raise SystemExit(main())
