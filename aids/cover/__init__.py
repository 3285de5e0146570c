"""The program's own pages: a kit's cover, the printer's test sheet, and the ruler in the margin."""
