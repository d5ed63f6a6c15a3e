"""HTTP, and nothing else: each route reads a request, calls the layers below and words their answer."""
