format: 1
extends: base.yaml
colours:
  paper: "#fffdf5"
  ink: "#201a14"
  muted: dimgray
  header: "#23401f"
  header-ink: ivory
  accent: goldenrod
  panel: "#f0ead8"
  house: crimson
PALETTE: ["#3b6b2f", "#7a4a1c", navy]
fonts:
  body: source-sans-3
  title:
    regular: ../fonts/Moon.ttf
    bold: ../fonts/Moon.ttf
    italic: ../fonts/Moon.ttf
    bold-italic: ../fonts/Moon.ttf
  fallback: [../fonts/Moon.woff2, play, alegreya-sc, dejavu]
type: {min: 6.5, max: 11, comfortable: 9, leading: 1.25, heading: 1.2, title: 0.9}
spacing: {margin: 6, columns: 5, rules: 0.5, sections: 1, corners: 0}
style: {band: cut, ornament: grid}
templates: copied
