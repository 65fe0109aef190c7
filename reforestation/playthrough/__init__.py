"""Playing, apart from any screen: history, progress, hints and wording. Text mode shares it."""
