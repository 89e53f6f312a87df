"""Pictures that a reader can play with, each driven by the package's real stage functions.

    row        follow one row through extract, transform and load
    rerun      rerun and crash a load that appends, overwrites or upserts
    joins      see which rows match, vanish or multiply
    watermark  see what an incremental load loses
    tally      see where every row of a run went

Each has `CONTROLS`, a function `draw` from their values to HTML, and `explore_…` to show both.
"""
