- title: Pick
  text: "Quince 2 {anchor}"
- ask: Any left?
  "yes": pick
- Stew the rhubarb.
