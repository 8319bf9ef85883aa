"""What a player would be sorry to lose: documents, and the store that keeps them in the browser."""
