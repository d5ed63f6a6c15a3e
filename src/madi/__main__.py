from madi.cli import main

main()
