"""Measures the figures of docs/performance.md, and rewrites its tables. `scripts/benchmark` runs it."""
