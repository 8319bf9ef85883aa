"""The compiled parts of looking ahead, and the records that they work on."""
