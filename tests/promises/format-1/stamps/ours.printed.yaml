# What is on paper. "player-aids printed" writes this, and "player-aids build --changed" reads it.
format: 1
date: 2027-01-02
options:
  players: 3
  paper: a4
  ink-saver: true
pieces:
  - {stamp: Y2YH, aid: sheet, title: Rules, copies: 1, id: 1, hash: 5a4d0b4037e12635}
  - {stamp: LD3J, aid: deck, title: Fruit, name: Plum, copies: 2, id: fruit/plum 1, hash: abb654958281718a}
  - {stamp: D2VF, aid: deck, title: Fruit, name: Pear, copies: 1, id: fruit/pear 1, hash: a70fe3004b3a94c9}
