"""The rules shared by all scenarios on a measured table, and the stone and objective mechanics."""
