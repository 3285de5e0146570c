# A deck for player-aids, with a card for each row of the spreadsheet. Run:  player-aids build "$file"
format: 1
game: $title
language: $language
theme: $theme      # "player-aids list" shows the others
$icons
# Columns headed Title, Text, Flavor, Icon, Color, Tags, Image, Count, Cost, Back or Art fill that part of a card.
# Any other column is a stat. To name a column yourself, add a line such as "text: Effect" below "file".
rules:
$rules

aids:
$aids
