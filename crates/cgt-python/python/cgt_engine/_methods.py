"""A place for the built-ins that are methods of a ruleset, with a stub of its own."""


class RulesetMethods:
    """The table of built-ins fills this in."""
