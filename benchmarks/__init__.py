"""Each feature timed as users call it, beside its baseline in the same run. Linux only."""
