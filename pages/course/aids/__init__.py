"""Aids to reading: the glossary's terms, search, and the contents of a page."""
