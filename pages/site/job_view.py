"""Shows a job's progress, while the rest of the page stays usable."""

from collections.abc import Callable
from typing import Any

import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from pages.server.job import Job


def still_here() -> Callable[[], bool]:
    """A test, for any thread, of whether this visitor is connected and on the current page."""
    context, server = get_script_run_ctx(), runtime.get_instance()
    assert context
    session, navigation = context.session_id, context.pages_manager
    page = navigation.current_page_script_hash
    return lambda: server.is_active_session(session) and navigation.current_page_script_hash == page


@st.fragment(run_every=0.5)
def show_progress(job: Job[Any], *, cancellable: bool = True) -> None:
    """Runs the whole page again when the job is done."""
    if job.done.is_set():
        st.rerun()
    fraction, stage = job.progress
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.progress(min(fraction, 1.0), f"{stage}…")
        if cancellable:
            st.button("Cancel", on_click=job.stop)
