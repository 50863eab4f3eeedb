class SetteError(Exception):
    """Something that cannot be done. The message names the cause, and is fit to show to a user."""
