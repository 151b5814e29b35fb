"""The built-in statistics tools. A sentence leaves out whose figures it gives: the report heads each paragraph."""
