"""What Streamlit leaves undone in the browser, with a small script for each job."""
