"""Training a network by self-play. Everything here serves any game."""
