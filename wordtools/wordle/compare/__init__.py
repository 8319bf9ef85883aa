"""Openers and strategies, each played against every answer."""
