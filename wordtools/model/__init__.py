"""What the Param models of all tools are built on."""
