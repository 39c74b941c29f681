"""The set-up that scenarios share: terrain, components, deployment and a survey."""
