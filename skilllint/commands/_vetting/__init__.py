"""What `vet` needs: a stranger's files on their own, and what they can do."""
