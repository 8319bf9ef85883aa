"""The Solver tab's tools: words from letters and patterns, Spelling Bee, and phrase anagrams."""
