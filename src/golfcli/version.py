"""The version number, in a module that imports nothing."""

VERSION = "2.0.0"
