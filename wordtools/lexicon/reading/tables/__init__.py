"""From rows of cells to entries: the header, and which column holds what."""
