# A wargame's charts: olive drab, condensed capitals and ruled tables.
extends: plain

colors:
  paper: "#f1ecdc"
  ink: "#1e1f19"
  muted: "#57564a"
  header: "#3d4430"
  header-ink: "#f1ecdc"
  accent: "#a8321e"
  panel: "#e0dac2"

palette: ["#3d4430"]

fonts:
  title: oswald

type:
  heading: 1.25
  title: 1.05

spacing:
  corners: 0

style:
  band: ruled
  tables: ruled
  headings: capitals
