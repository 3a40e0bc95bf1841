"""What depends on the kind of prediction that a model makes."""
