# A deck for player-aids, with a card for each row of the spreadsheet. Run:  player-aids build "$file"
format: 1
game: $title
language: $language
theme: plain      # "player-aids list" shows the others

rules:
  - title: Cards
    # Columns headed Title, Text, Icon, Color, Tags, Image, Count, Cost or Back fill that part of a card.
    # Any other column is a stat. To name a column yourself, add a line such as "text: Effect" below "file".
    from:
$source

aids:
  - id: cards
    size: $size      # or poker, tarot, jumbo, 63 x 88 mm
    each: cards
    backs: plain      # or title, or a picture file
    fit: each      # a type size for each card; "all" gives them one
