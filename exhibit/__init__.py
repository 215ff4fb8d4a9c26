"""A museum exhibit of historic card games.

Every module here is internal. docs/interface.md lists the commands and addresses that stay stable.
"""
