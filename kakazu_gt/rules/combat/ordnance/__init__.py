"""The To Hit process: what fires, the number that it needs, and each Case (C2-C6)."""
