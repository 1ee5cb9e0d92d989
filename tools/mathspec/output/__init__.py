"""What is written for people and for other programs: reports, vectors and the site."""
