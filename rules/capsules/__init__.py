"""Sparking! ZERO capsules: effects, league rules, statistics and solvers."""
