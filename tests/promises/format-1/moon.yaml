# One character here is only in the theme's own font.
game: Moon 月
theme: themes/every-key.yaml
rules:
  - title: Waxing
    text: Turn the 月 tile **face up** at *midnight*.
    rules:
      - {title: Eclipse, text: Everybody passes a tile leftward., house: true}
