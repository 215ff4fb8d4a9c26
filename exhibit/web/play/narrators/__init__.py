"""A narrator for each rule set: its translated messages, and the JSON that its table script reads."""
