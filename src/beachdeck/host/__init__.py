"""Runs the open tables, and answers every call that the page makes.

It knows no transport, so a server and a browser run the same code. `given.py` lists what each
must supply.
"""
