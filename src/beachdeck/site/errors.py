"""Why a site cannot be written."""


class SiteError(Exception):
    """The message names the cause, and what to do about it."""
