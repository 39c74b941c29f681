"""What is drawn for paper and for browsers: the set-up sheet and the match report."""
