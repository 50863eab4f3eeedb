"""One module for each subcommand of sette-lab. Each imports its heavy libraries only when it runs."""
