"""What the games for money share: joining, buying back in, sitting out and leaving."""
