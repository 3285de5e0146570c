dot.svg
