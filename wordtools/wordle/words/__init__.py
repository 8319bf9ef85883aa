"""The words of one length: how likely each is to be the answer, and their letters' counts."""
