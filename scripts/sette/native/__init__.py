"""The C++ rules as a Python module, for `sette.openspiel` alone."""
