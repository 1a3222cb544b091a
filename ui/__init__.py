"""The ways in: docks, Processing, the command line and the Python API."""
