"""Game night: joining, buying back in, sitting out and leaving, in the games played for money."""
