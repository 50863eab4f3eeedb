"""Finding better values for an engine's options, by playing games."""
