"""Playing, apart from any screen: history and progress. Text mode shares it."""
