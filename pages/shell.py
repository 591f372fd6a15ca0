"""The script that Streamlit runs for every visit: the navigation, then the chosen page."""

from functools import partial
from pathlib import Path

import streamlit as st

from pages.course import catalog
from pages.site import component
from pages.site.page_view import show_page

icon = (Path(__file__).parent / "ui" / "static" / "icon.svg").read_text(encoding="utf-8")
st.set_page_config(layout="wide", page_icon=icon, initial_sidebar_state=256)

sections: dict[str, list[st.Page]] = {}
for page in catalog.pages():
    sections.setdefault(page.section, []).append(
        st.Page(
            partial(show_page, page),
            title=page.label,
            url_path=page.address or None,
            default=not page.address,
        )
    )
chosen = st.navigation(sections, expanded=True)
component.mount("site.js", "site", {"addresses": [page.address for page in catalog.pages()]})
chosen.run()
