# Deep space, cold light and cut corners.
extends: plain

colors:
  paper: "#f8fafd"
  ink: "#161b26"
  muted: "#535c70"
  header: "#121a3a"
  header-ink: "#f0f6ff"
  accent: "#43c6dc"
  panel: "#e3e8f4"

palette: ["#243572"]

fonts:
  title: play

type:
  heading: 1.12
  title: 0.94

spacing:
  corners: 0.08

art:
  header: art/sci-fi.svg

style:
  band: cut
  ornament: grid
