"""The page: one view for each model, built from the parts in `kit`."""
