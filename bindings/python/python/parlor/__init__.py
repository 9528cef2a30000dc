"""Solves, explains, generates and grades logic puzzles written in English.

The functions are the methods of an Engine with the built-in phrasebooks, and any `parlor.yaml` in or above the working
directory.
"""

from ._native import ParlorError, __version__
from .engine import Engine
from .results import Explanation, Grade, Solution

__all__ = [
    "Engine",
    "Explanation",
    "Grade",
    "ParlorError",
    "Solution",
    "__version__",
    "explain",
    "generate",
    "grade",
    "solve",
    "validate",
]

_engine = Engine()
solve = _engine.solve
explain = _engine.explain
validate = _engine.validate
generate = _engine.generate
grade = _engine.grade
