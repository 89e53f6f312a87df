"""`python -m etl_lessons` is the `etl-lessons` command."""

from etl_lessons.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
