"""Map viewer and referee for the ASL maps Kakazu Ridge and Gavutu-Tanambogo.

The names in `__all__` are public. Every submodule is private.
"""

from typing import TYPE_CHECKING

from kakazu_gt.errors import BadInput

if TYPE_CHECKING:
    from kakazu_gt.api import Refusal, Table, describe, load, los, reach
else:

    def __getattr__(name: str) -> object:
        """The rules are imported when first wanted, so that the command can set about starting sooner."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from kakazu_gt import api

        return getattr(api, name)


__all__ = ["BadInput", "Refusal", "Table", "__version__", "describe", "load", "los", "reach"]
__version__ = "0.1.0"
