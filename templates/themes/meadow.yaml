# A family game: round type, tinted panels and a landscape behind the title.
extends: plain

colors:
  paper: "#fffefa"
  ink: "#262a30"
  muted: "#5a6068"
  header: "#cfe8ef"
  header-ink: "#1d4d36"
  accent: "#7dba83"
  panel: "#eaf1ea"

palette: ["#1f6f8b", "#2f6f3c", "#96560f", "#ad3050", "#6b3595", "#176b66"]

fonts:
  body: nunito
  title: nunito

type:
  heading: 1.3
  title: 1.1

spacing:
  corners: 0.7

art:
  header: art/meadow.svg

style:
  header-edge: wave
  subtitle: below
  band: none
  sections: panels
  tables: open
