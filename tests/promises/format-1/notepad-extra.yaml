extends: notepad.yaml
changes:
  - append: flicking
    text: Thumbs are forbidden.
