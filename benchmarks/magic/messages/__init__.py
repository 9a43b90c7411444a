"""Messages in many voices, written and labelled by a model, and what each should lead to."""
