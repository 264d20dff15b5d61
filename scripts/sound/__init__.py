"""The synthesiser and the scores behind scripts/make-sounds."""
