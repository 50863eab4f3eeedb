"""Parsing what users type."""

import math


def parse_float(text: str) -> float:
    """NaN if it is not a number, which then fails any test of its range."""
    try:
        return float(text)
    except ValueError:
        return math.nan
