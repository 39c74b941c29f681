"""The page on which a photograph is marked, by touch or with a mouse."""
