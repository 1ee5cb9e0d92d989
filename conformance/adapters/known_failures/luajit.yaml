# textbook.lua has no known failures.
mathspec: 2
