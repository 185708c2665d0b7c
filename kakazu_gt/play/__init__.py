"""The engine.

`engine.apply` is the only way that a game changes, and `options.options` lists what it takes.
"""
