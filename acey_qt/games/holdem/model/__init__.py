"""The rules of Texas hold'em, and their records."""
