"""Speed beside Typst and WeasyPrint. `./scripts/benchmark` runs it; docs/speed.md gives the method."""
