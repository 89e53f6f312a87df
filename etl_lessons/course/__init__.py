"""The course as a whole: its lessons, students' workspaces, and the tools for its authors."""
