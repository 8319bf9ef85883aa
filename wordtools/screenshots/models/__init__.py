"""The tools that a screenshot can fill in."""
