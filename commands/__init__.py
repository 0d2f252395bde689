"""The subcommands of `dendrostep`."""
