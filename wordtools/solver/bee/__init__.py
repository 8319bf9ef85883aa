"""Spelling Bee: its rules, the publisher's hints, and which words the publisher accepts."""
