"""Arguments and answers: their types, their JSON form, and tables of them."""
