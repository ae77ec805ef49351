"""What several builders share: the source packages, WordNet, and where files are written."""
