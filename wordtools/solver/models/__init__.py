"""The Param models that hold the solvers' state."""
