from wordtools.cli import main

main()
