# The same game with room to spare, for themes that take more of it.
extends: moth-market.yaml
aids:
  - {id: tight-sheet, size: half-sheet, show: [setup]}
  - {id: tight-card, size: jumbo, brief: true, front: [turn], back: [haggling]}
  - {id: tight-strip, size: a6, show: [haggling]}
  - {id: summary, size: sheet, sides: 2}
