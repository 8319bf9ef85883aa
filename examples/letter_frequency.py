"""How good is the letter-frequency opener? Run `python letter_frequency.py words.txt`."""

import sys

import wordtools as wt

words = wt.Lexicon.load(sys.argv[1] if len(sys.argv) > 1 else "words.txt")

# Count each letter over the five-letter words, and score a word by the sum of its letters' counts.
ranking = wt.WordleFrequency(lexicon=words)
print(ranking.letter_counts.head(), ranking.results.head(), sep="\n\n", end="\n\n")
top = ranking.results["word"][0]

# A repeated letter scores twice and tells little, so rank again without such words.
ranking.unique_letters = True
print(ranking.results.head(), end="\n\n")

# Play each opener against every five-letter word of the list.
openers = [top, *ranking.results["word"][:2]]
comparison = wt.WordleComparison(openers, strategies=["frequency", "entropy"], lexicon=words)
print(comparison.results.round(3).to_string(index=False))
