"""One module a page. Each has `show(office)`, and one line in `pages.py`."""
