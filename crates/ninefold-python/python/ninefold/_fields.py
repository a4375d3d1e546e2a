"""The base of the answers. Dataclasses would double the time to import the package."""


class Fields:
    """Holds the attributes that its class declares. `vars()` gives those that it was made with."""

    def __init__(self, **fields: object) -> None:
        self.__dict__ = fields

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"
