file: dot.svg
alt: A dot
caption: Quince
callouts:
  - {text: rhubarb, at: [44, 33]}
