# An invented game.
format: 1
game: Moth Market
Publisher: Wick & Tallow
version: 1.10
notice: >
  Made for our Thursday table.
  Copy it as you like.
language: en-GB
theme:
  extends: plain
  colours: {header: "#2b2440", accent: goldenrod}

icons:
  coin: two-coins
  stalls: {icon: shop, color: teal}
  hand: {ICON: card-draw, colour: "#7a4a1c"}
  players: three-friends
  br: art/bridge.svg
  seal: art/seal.png

RULES:
  - title: Setup
    icon: lantern
    color: teal
    numbered: true
    text: Two to five {players} traders meet at dusk. Lay the board as shown.
    image: art/board.png
    rules:
      - title: Purses
        text: Each trader takes 7{coin} and a {hand} hand of five lantern cards.
      - TITLE: Pitches
        Text: Open as many {stalls} stalls as the table gives.  # Ada prefers one fewer
        table:
          columns: [Traders, Stalls, Nights]
          rows:
            - [2, 4, 8]
            - [3-4, 6, 7]
            - [5, 9, 6]
      - title: First light
        id: starter
        text: Whoever last saw a moth takes the {seal} seal, and begins.

  - title: Your turn
    id: turn
    colour: "#2f6b34"
    text: Take **two different** actions, then *trim* your lantern.
    brief: "**Two** actions, then trim."
    rules:
      - title: Stroll
        icon: footprint
        text: Walk up to three lanes. Crossing a {br} bridge ends the walk, unless you pay the toll keeper.
        brief: Three lanes; a {br} bridge stops you.
      - title: Haggle
        icon: coin
        tags: [Stall, After dark]
        text: |
          Name a price for one jar, and roll on the haggling table.

          1. The seller may refuse once.
          2. A second offer is binding.

          Nobody may lend coins during a bargain.
        brief: Name a price and roll. A second offer binds.
      - title: Lure
        icon: butterfly
        text:
          - Play a lantern card of any colour.
          - Moths of that colour fly one lane toward you.
          - Net those that reach your lane.
        brief: Play a lantern, and net what arrives.
      - title: Doze
        icon: art/bridge.svg
        house: true
        text: Skip both actions to draw three cards.
      - title: Limits
        rules:
          - title: Jars
            text: You may carry six, and must release the rest.
            rules:
              - text: A cracked jar counts double.

  - title: Haggling
    table:
      Columns: [d6, "1:2", "1:1", "2:1"]
      ROWS:
        - [1-2, W, W, F]
        - [3-4, W, F, F/B]
        - [5, F, B, B]
        - [6, B, B, "B {coin}"]
      legend: {W: The seller walks away, F: A **fair** price, B: Bargain at half price}
      colours: {W: mistyrose, F: khaki, B: "#b8e0b8"}
    brief: Low rolls lose the seller; a six is always a bargain.

  - title: Scoring
    text: |
      Count after the last night:

      - every pair of like moths scores 3 VP*
      - a full shelf scores 2*3*4 points
    rules:
      - title: Limits
        text: Keep debts < 10 & jars > 0. Odds of 1:3 round down; stall 010 says no.
      - title: Signs
        text: A card marked \* or \{wild} matches any moth. Say "sold" when you're done → ½ point ♣.
      - title: Ties
        image: art/stall.jpg
        table:
          rows:
            - [Most jars, wins outright]
            - ["Then, fewest coins", shares the prize]

  - title: Moths
    numbered: true
    rules:
      - title: Lunar Drifter
        icon: moon
        color: midnightblue
        tags: [Rare]
        text: Flies two lanes toward any white lantern.
      - title: Ember Wing
        icon: flame
        text: Burns the top card of its keeper's deck each night, and is worth one more point for every card that it has burnt.
      - title: Toll Hawk
        icon: br
        house: true
        text: Its keeper crosses bridges for nothing.
      - title: Dusty Miller
        icon: seal
        table:
          columns: [Held, Worth]
          rows: [[one, 11], [several, 17]]

  - title: Card back
    text: Keep this moth hidden until dawn.

aids:
  - id: summary
    title: All the rules
    size: a5
    sides: 2
    hide: [card-back]
    methods: [duplex, manual, booklet, press]

  - id: tight-sheet
    title: On one side
    size: 120 x 152 mm
    sides: 1
    columns: 2
    hide: [card-back, moths]

  - ID: tight-card
    Title: Crib
    Size: 63 x 67 mm
    brief: true
    front: [turn]
    back: [haggling, scoring/limits, signs]
    copies: 3
    methods: [duplex, same-page, fold]

  - id: tight-strip
    size: 2.6x6in
    landscape: true
    sides: 1
    show: [turn, haggling]
    hide: [turn/limits]
    methods: [single]

  - id: moths
    size: mini
    each: moths

  - id: hidden-moths
    size: bridge
    each: moths
    back: [card-back]

  - id: poster
    size: page
    sides: auto
    show: [scoring, moths]
