"""The Practice and Exercises pages' widgets."""
