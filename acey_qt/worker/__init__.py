"""This package runs slow work in other processes."""
