"""How each game is shown: its `wording`, its `view` in the TUI, and its `page`."""
