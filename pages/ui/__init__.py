"""The kit that a chapter imports: demos, figures and their scripts. No Streamlit, no server."""
