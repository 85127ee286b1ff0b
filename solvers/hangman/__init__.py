"""Hangman."""

from solvers.hangman.problem import Problem
from solvers.hangman.rules import Rules

__all__ = ["Problem", "Rules"]
