"""The shipped scenarios, as the TOML files in this folder, and how any such file is read."""
