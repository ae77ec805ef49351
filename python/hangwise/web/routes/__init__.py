"""The routes, a module for each subject. `table.py` gives them their paths."""
