"""Shows a page: its HTML, and between the stretches of it any views made of Streamlit's widgets."""

import threading

import streamlit as st

from pages.course import catalog, page_html
from pages.site import component

# When a class arrives together, one visitor draws the opening scenes and the others wait for them.
_rendering = threading.Lock()


def show_page(page: catalog.Page) -> None:
    st.set_page_config(page_title=page.window_title)
    with _rendering:
        parts = page_html.parts(page)
    with st.container(key=f"page-{page.folder}"):
        for index, part in enumerate(parts):
            if isinstance(part, str):
                data = {"page": page.folder, "index": index, "html": part}
                component.mount("page.js", f"wide-{page.folder}-{index}", data)
            else:
                getattr(page.module("views"), part.name)()
