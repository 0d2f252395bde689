"""What the workers do for the pages. It takes and gives only what can be pickled, and needs no Streamlit."""
