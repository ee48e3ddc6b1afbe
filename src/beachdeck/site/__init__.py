"""The page as static files, with the host inside it. docs/contributing.md says how it works.

`export.py` writes a site. `browser.py` and the JavaScript beside it run in the visitor's browser.
"""
