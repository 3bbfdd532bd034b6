"""Practising past mistakes."""
