"""Starting points that `mathspec new` writes."""
