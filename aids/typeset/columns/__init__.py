"""Slices to columns and sides, at the type size that suits them best."""
