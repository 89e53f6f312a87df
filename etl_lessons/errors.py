"""The one kind of error that a user is expected to cause, and can mend."""


class UserError(Exception):
    """Its message names the cause in plain words. The command line shows it with no traceback."""
