"""What is said of a result, and the notebooks, plots, pictures and files that show it."""
