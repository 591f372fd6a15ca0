"""The course with no server: its pages and lessons, and the functions that answer a request."""
