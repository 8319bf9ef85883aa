"""The parts of scripts/build_dictionary.py."""
