"""One judgement of a turn for every tool, and why one play is better than another."""
