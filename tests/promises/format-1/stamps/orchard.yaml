game: Orchard
version: "1.0"
notice: Fan-made.
icons:
  coin: {shape: disc, color: gold}
rules:
  - id: turn
    title: Your turn
    color: teal
    numbered: true
    rules:
      - {id: pick, title: Pick, icon: anchor, text: "Take one **ripe** fruit, and see {see:scoring}."}
      - {id: store, title: Store, text: Put it in your basket., note: Never more than five.}
  - id: seasons
    title: Seasons
    rules:
      - title: Weather
        table:
          columns: [Season, Roll, Result]
          rows:
            - [Spring, 1, W]
            - [Autumn, 2, D]
          legend: {W: Wet, D: Dry}
          colors: {W: pink}
      - title: The tree
        image: {file: dot.svg, alt: A dot, caption: A tree, callouts: [{text: Crown, at: [44, 33]}]}
      - title: Harvest
        flow:
          - {title: Pick, text: Take a fruit.}
          - {ask: "Any left?", "yes": pick}
          - Stew the rest.
      - title: Days
        track: {from: 1, to: 4, labels: {1: Dawn}, colors: {4: pink}}
  - id: scoring
    title: Scoring
    row:
      - text: Each fruit scores one.
      - example: Three plums score three.
  - id: fruit
    title: Fruit
    rules:
      - {title: Plum, cost: "{coin:2}", count: 2, text: Sweet., flavor: Straight from the tree., back: Stone fruit.}
      - {title: Pear, icon: pear, tags: [Fruit], stats: {Weight: 2}, text: Juicy.}
aids:
  - {id: sheet, title: Rules, size: page, show: [turn, seasons, scoring]}
  - {id: deck, title: Fruit, size: poker, each: fruit}
