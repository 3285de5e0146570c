"""The layout of each kind of block."""
