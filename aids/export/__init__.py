"""Formats other than PDF: pictures of faces, and the phone page."""
