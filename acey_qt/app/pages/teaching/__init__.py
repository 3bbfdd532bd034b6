"""The pages that teach: the review, a second try, and the statistics."""
