from golfcli.cli import main

main()
