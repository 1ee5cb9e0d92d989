"""The tables from operation ids to the library. No maths is done here."""
