"""Blam!"""
