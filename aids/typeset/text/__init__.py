"""Words to lines: measured, joined into chunks, broken and painted."""
