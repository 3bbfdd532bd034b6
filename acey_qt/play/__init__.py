"""One game in progress: saving it, moving for computer players, and who may see what."""
