"""Mastermind, and Bulls and Cows, which is Mastermind with ten colours and no repeats."""

from solvers.mastermind.problem import Problem
from solvers.mastermind.rules import Rules

__all__ = ["Problem", "Rules"]
