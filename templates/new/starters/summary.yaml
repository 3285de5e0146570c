format: 1
game: My game
theme: parchment

rules:
  - title: Setup
    numbered: true
    rules:
      - title: Deal
        text: Shuffle the deck, and deal **five** cards to each player.
      - title: Bank
        text: Each player takes 3{two-coins}. The youngest begins.

  - title: Your turn
    text: Take **one** action, then pass to the left.
    rules:
      - title: Draw
        icon: card-draw
        text: Take the top card of the deck.
      - title: Trade
        icon: trade
        text: Discard two cards of a kind, and take 3{two-coins}.
      - title: Gamble
        icon: rolling-dices
        text: Pay 1{two-coins} and roll a die. On a 5 or 6, take 4{two-coins}.

  - title: Winning
    text: The first player to hold 20{two-coins} wins at once.

aids:
  - title: Rules summary
    size: a6
