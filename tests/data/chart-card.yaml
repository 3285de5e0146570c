game: Desert Fox
theme: meadow
icons:
  sand: {shape: hex, color: "#e8d5a0"}
  ridge: {shape: hex, color: "#b08d57", icon: mountains}
  oasis: {shape: hex, color: "#8fbf7f", icon: palm-tree}
  fort: {shape: hex, color: "#999999", icon: castle}
  mines: {shape: hex, color: "#d98c7a", icon: land-mine}
  fuel: {shape: disc, color: orange}
rules:
  - title: Combat results
    table:
      columns:
        - d6
        - Poor odds: ["1:3", "1:2", "1:1"]
        - Good odds: ["2:1", "3:1", "4:1", "5:1+"]
      rows:
        - [1, AE, AE, AR, AR, EX, DR, DR*]
        - [2, AE, AR, AR, EX, DR, DR*, DE]
        - [3, AR, AR, "-", DR, DR, DR*, DE]
        - [4, AR, "-", EX, DR, DR*, DE, DE†]
        - [5, "-", EX, DR, DR*, DE, DE†, DE†]
        - [6, EX, DR, DR, DE, DE, DE†, DE†]
      legend: {AE: Attacker eliminated, AR: Attacker retreats, EX: Exchange, DR: Defender retreats, DE: Defender eliminated, "-": No effect}
      colors: {AE: salmon, AR: mistyrose, EX: khaki, DR: "#cfdfb0", DE: "#8fb070"}
      notes:
        "*": Retreat two hexes.
        †: Armour may overrun.
        "": Odds below 1:3 are not allowed.
  - title: Terrain
    table:
      columns: [{text: Terrain, span: 2}, {Move cost: [Foot, Motor]}, In combat]
      rows:
        - [{sand}, Desert, 1, 1, No effect]
        - [{ridge}, Escarpment, 2, No, Defender doubled]
        - [{oasis}, Oasis, 1, ½, Always in supply]
        - [{fort}, Fortress, 1, 1, "Defender tripled, ignores DR"]
        - [{mines}, Minefield, {text: Must stop, span: 2}, Shift one column left]
  - title: Sequence of play
    flow:
      - title: Supply
        text: Gain {fuel:3} and trace supply.
      - title: Move
        text: Pay {fuel:1} for each stack.
      - ask: Next to an enemy?
        no: Pass
      - title: Fight
        text: Find the odds and roll.
      - title: Pass
        ask: Have both sides passed?
        no: move
      - End the turn.
  - title: A counter
    image:
      file: counter.svg
      width: 22mm
      caption: Panzer battalion
      callouts:
        - {text: Elite, at: [13, 14]}
        - {text: Size, at: [55, 14]}
        - {text: Type, at: [73, 40]}
        - {text: Attack, at: [13, 78]}
        - {text: Defence, at: [42, 86]}
        - {text: Movement, at: [88, 78]}
  - title: Weather
    row:
      - table: {columns: [d6, Weather], rows: [[1-4, Clear], [5, Heat], [6, Sandstorm]]}
      - body:
          - text: Roll at the start of each turn.
          - note: No air support in a **sandstorm**.
  - title: Turn track
    track:
      to: 12
      labels: {1: Start, 4: Rommel, 6-8: Summer, 12: Torch}
      colors: {Summer: orange}
aids:
  - {id: charts, title: Charts, sides: 1}
