from aids.cli import main

main()
