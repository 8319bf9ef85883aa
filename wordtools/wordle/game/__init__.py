"""A game in play: its position, from the rows and the filter, and repairs to a mistyped grid."""
