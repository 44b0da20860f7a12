"""The odds. A package named odds would hide the exported function golfcli.odds."""
