"""Star Wars Saga Edition: what a character may take, and what each level owes."""
