"""Connections."""

from solvers.connections.problem import Problem
from solvers.connections.rules import Rules

__all__ = ["Problem", "Rules"]
