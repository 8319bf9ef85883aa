"""The fonts and the rendered patches that the recogniser learns from."""
