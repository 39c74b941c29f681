"""Shapes, and how they are written as SVG or PDF."""
