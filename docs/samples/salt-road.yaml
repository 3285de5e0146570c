# An invented game with two expansions and a German catalogue. Build salt-road-tuesday.yaml, with or without --language de.
game: Salt Road
version: 1.0
theme: parchment
language: en
icons: {coin: {shape: disc, color: gold}}
rules:
  - title: Setup
    numbered: true
    rules:
      - {title: Board, text: Lay it in the middle.}
      - {title: Purse, text: "Take a camel and {coin:5}."}
  - title: Your turn
    text: Take **two** actions.
    rules:
      - {title: Travel, icon: camel, text: Move up to 3 spaces.}
      - {title: Trade, icon: trade, text: Buy or sell up to 4 goods.}
  - title: Scoring
    table: {columns: [Source, Points], rows: [[Each depot, 3], [Five coins, 1]]}
aids:
  - {id: sheet, title: Rules summary, size: a6, sides: 1}
  - {id: card, title: Your turn, size: poker, front: [your-turn], back: [scoring]}
