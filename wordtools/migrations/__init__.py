"""What earlier releases stored, and their addresses, in today's form. No other code knows them."""
