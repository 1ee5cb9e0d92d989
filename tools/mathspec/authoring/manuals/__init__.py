"""Reading a library's manual: to draft a spec from it, and to hold it against a spec. None of its code runs."""
