"""The parts of the front page that depend on the student."""

from pathlib import Path

import streamlit as st

from pages.site.quiz_view import show_contents, show_next_steps


def next_steps() -> None:
    st.html(Path(__file__).with_name("home.css"))
    show_next_steps()


def contents() -> None:
    show_contents()
