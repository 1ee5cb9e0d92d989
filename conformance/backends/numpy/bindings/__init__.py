"""Tables from operation ids to the library. They adapt arguments and answers, and hold no geometry."""
