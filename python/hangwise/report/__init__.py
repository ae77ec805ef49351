"""Results as files: spreadsheets and plots, written whole or not at all."""
