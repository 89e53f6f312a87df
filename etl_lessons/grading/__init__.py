"""Grading: from the files that a class handed in to scores, feedback and a report."""
