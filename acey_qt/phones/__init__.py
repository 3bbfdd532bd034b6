"""Playing from phones: the server, the guests and the messages that they exchange."""
