"""HTML pages that stand alone: no scripts, and nothing to load."""
