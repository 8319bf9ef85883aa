"""The Anagram tab."""
