"""Reading the word lists that users bring, in whatever shape they come."""
