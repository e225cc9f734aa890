"""The errors that Nightcall raises on purpose."""


class NightcallError(Exception):
    """Something was wrong with the input, and the message says what."""


class MalformedError(NightcallError):
    """A file, name or setting cannot be understood."""


class IllegalError(NightcallError):
    """The rules or the room forbid this. Nothing has changed.

    `code` and `details` let a client say the same in its own language.
    """

    def __init__(self, code: str, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.details = details
