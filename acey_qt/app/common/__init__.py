"""Code that the window, its pages and the table all use."""
