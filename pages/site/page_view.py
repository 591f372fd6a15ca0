"""Renders a page from its lesson."""

from html import escape

import streamlit as st

from pages.course import catalog, lesson
from pages.site.demo_view import show_demo
from pages.site.quiz_view import show_quiz


def show_page(page: catalog.Page) -> None:
    st.set_page_config(page_title=f"{page.title} · SVM Lab" if page.address else "SVM Lab")
    with st.container(key=f"page-{page.folder}"):
        if page.section:
            kicker = f"Chapter {page.number}" if page.is_chapter else "Lab"
            st.html(f'<p class="kicker">{kicker}</p>')
        # Left to itself the title takes its words as its id, and a demo may have the same name.
        st.title(page.title if page.address else "SVM Lab", anchor="top")
        for index, block in enumerate(page.lesson.blocks):
            _show_block(page, block, index)
        if page.section:
            _show_neighbours(page)


def _show_block(page: catalog.Page, block: lesson.Block, index: int) -> None:
    match block:
        case lesson.Prose(text):
            st.markdown(text)
        case lesson.Details(title, text):
            st.expander(title).markdown(text)
        case lesson.Takeaway(text):
            st.container(key=f"takeaway-{index}").markdown(text)
        case lesson.DemoSlot():
            show_demo(block)
        case lesson.ViewSlot(name):
            getattr(page.module("views"), name)()
        case lesson.QuizSlot():
            show_quiz(page)


def _show_neighbours(page: catalog.Page) -> None:
    course = catalog.course()
    position = course.index(page)
    links = [
        f'<a rel="{rel}" href="{course[k].address}">'
        f"<small>{word}</small>{escape(course[k].title)}</a>"
        for k, rel, word in ((position - 1, "prev", "Previous"), (position + 1, "next", "Next"))
        if 0 <= k < len(course)
    ]
    st.html(f'<nav class="neighbours" aria-label="Previous and next page">{"".join(links)}</nav>')
