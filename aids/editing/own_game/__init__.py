"""Change the user's own game: each rule where it stands, and no more bytes than that takes."""
