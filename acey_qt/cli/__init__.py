"""The command line: its arguments, and the text, odds and simulate commands."""
