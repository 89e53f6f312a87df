"""Replace a file that is being read.

A website reads the scores from a JSON Lines file many times a second. Write
`publish_live_scores(rows, path)`. It replaces the file at `path`, or creates it, with one line of
JSON for each dict in `rows`, in order.

At every moment the file must be the whole old one or the whole new one. If a row cannot be written
as JSON, let the error through and leave the old file. Whether it works or fails, leave no other
file in the folder.

```pycon
>>> from etl_lessons.lesson import scratch_folder
>>> path = scratch_folder() / "scores.jsonl"
>>> publish_live_scores([{"batter": "Ben Cole", "runs": 31}], path)
>>> print(path.read_text(encoding="utf-8"))
{"batter": "Ben Cole", "runs": 31}
```
"""

import json
import sys

from etl_lessons.practice import Exercise

from ._tables import BATTERS, error_of

exercise = Exercise(
    difficulty=2,
    hints=[
        "What does the website read just after you open the file for writing?",
        "`path.with_name(...)` names a draft beside the file, and `draft.replace(path)` swaps it "
        "in. `draft.unlink(missing_ok=True)` removes it.",
        "Write each `json.dumps(row)` to the draft as a line, and close it. Only then replace the "
        "file. Remove the draft in a `finally:` block, or build all the text before you create "
        "it.",
    ],
    keeps_input=True,
)


@exercise.starter
def publish_live_scores(rows, path): ...


def some_scores(rng):
    return [{"batter": name, "runs": rng.randrange(100)} for name in rng.sample(BATTERS, 3)]


def old_file(rng, tmp):
    path = tmp / "scores.jsonl"
    path.write_text(f'{{"batter": "Zara Khan", "runs": {rng.randrange(100)}}}\n', encoding="utf-8")
    return path


def outcome(path):
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    return {"rows": rows, "other files": len(list(path.parent.iterdir())) - 1}


def sightings(path, action):
    """All that a reader could find at `path`. Python calls `look` around every call it makes."""
    seen, earlier = {}, sys.getprofile()

    def look(*_):
        try:
            facts = path.stat()
        except FileNotFoundError:
            seen["gone"] = "no file"
        else:
            if (state := (facts.st_ino, facts.st_size, facts.st_mtime_ns)) not in seen:
                seen[state] = path.read_text(encoding="utf-8")

    sys.setprofile(look)
    try:
        action()
    finally:
        sys.setprofile(earlier)
    return list(seen.values())


@exercise.check
def each_row_becomes_a_line(publish_live_scores, rng, tmp):
    """The check publishes twice to a new path, then reads the file and looks in its folder."""
    path = tmp / "scores.jsonl"
    publish_live_scores(some_scores(rng), path)
    publish_live_scores(some_scores(rng), path)
    return outcome(path)


@exercise.check
def a_reader_never_sees_half_a_file(publish_live_scores, rng, tmp):
    """The check reads the file again and again while your function runs."""
    path, rows = old_file(rng, tmp), some_scores(rng)
    seen = sightings(path, lambda: publish_live_scores(rows, path))
    torn = [text for text in seen if text not in (seen[0], seen[-1])]
    return {"half-done file that a reader saw": next(iter(torn), None), **outcome(path)}


@exercise.check
def a_failure_leaves_only_the_old_file(publish_live_scores, rng, tmp):
    """The last row holds a set, which JSON cannot write. The check looks in the folder."""
    path, rows = old_file(rng, tmp), [*some_scores(rng), {"batter": "Tom Reid", "runs": {4, 6}}]
    return {"error": error_of(publish_live_scores, rows, path), **outcome(path)}
