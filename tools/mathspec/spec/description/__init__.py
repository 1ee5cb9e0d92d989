"""The one description of an operation. `mathspec show` prints it as text, and the site as a page."""
