extends: occult
style: {band: line, ornament: rings}
