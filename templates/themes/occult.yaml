# Old paper, deep green and gilt.
extends: plain

colors:
  paper: "#fbf7ec"
  ink: "#211d19"
  muted: "#645a4b"
  header: "#102e30"
  header-ink: "#f6ead0"
  accent: "#c9a04a"
  panel: "#efe7d2"

palette: ["#17494d"]

fonts:
  title: alegreya-sc

type:
  heading: 1.24
  title: 1.08

art:
  header: art/occult.svg

style:
  ornament: rings
