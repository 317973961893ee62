"""What the parsers of YAML, JSON and TOML raise."""


class ParseError(Exception):
    """`problem` says what is wrong, for people, and `offset` says where in the text."""

    def __init__(self, problem: str, offset: int) -> None:
        super().__init__(problem)
        self.problem = problem
        self.offset = offset
