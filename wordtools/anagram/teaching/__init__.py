"""A class: the games handed out, their worksheets, and the results that come back."""
