# The open stars get a warning.
extends: notepad.yaml
changes:
  - append: flicking
    text: Thumbs are **forbidden.
