"""The JSON that the API takes and gives. The class names are published in /openapi.json."""
