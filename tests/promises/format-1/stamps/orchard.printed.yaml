# What is on paper. "player-aids printed" writes this, and "player-aids build --changed" reads it.
format: 1
date: 2027-01-02
options:
  paper: letter
pieces:
  - {stamp: VNCC, aid: sheet, title: Rules, copies: 1, id: 1, hash: a62d501ec8de7597}
  - {stamp: NNFK, aid: deck, title: Fruit, name: Plum, copies: 2, id: fruit/plum 1, hash: 94f7bb69f76112f3}
  - {stamp: 3FTX, aid: deck, title: Fruit, name: Pear, copies: 1, id: fruit/pear 1, hash: e2e38d4258c780d7}
