"""A game in play: its documents, its position, and repairs to a mistyped grid."""
