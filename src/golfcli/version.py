"""The version number, in a module that imports nothing."""

VERSION = "1.2.0"
