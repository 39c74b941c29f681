"""The commands that are about a skirmish: `layout`, `photo`, `scenario` and `warband`."""
