"""Map viewer and referee for the ASL maps Kakazu Ridge and Gavutu-Tanambogo.

The names in `__all__` are public. Every submodule is private.
"""

from kakazu_gt.api import describe, reach
from kakazu_gt.errors import BadInput

__all__ = ["BadInput", "__version__", "describe", "reach"]
__version__ = "0.1.0"
