# A page from an old book: serif type, red titles and aged paper.
extends: plain

colors:
  paper: "#faf1d9"
  ink: "#2b2014"
  muted: "#64513a"
  header: "#6e1f16"
  header-ink: "#f3dfa8"
  accent: "#b08a3e"
  panel: "#eedfb9"

palette: ["#8a2a1c", "#25603d", "#24507f", "#5e2f72", "#7a4d12"]

fonts:
  body: alegreya
  title: alegreya-sc

type:
  max: 13
  leading: 1.18
  heading: 1.26
  title: 1.1

spacing:
  corners: 0.15

art:
  paper: art/parchment.svg

style:
  header: open
  header-edge: double
  band: line
  tables: open
  cards: open
