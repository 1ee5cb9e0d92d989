"""What `mathspec` offers to Python programs. The commands are built on the same functions."""
