"""Running files of questions: batch answers, marks against a reference, and the stability test."""
