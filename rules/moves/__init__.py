"""What a rename, a move or a deletion leaves behind."""
