@rem Another name for `sette gui`, which opens the board with a double click.
@"%~dp0sette.exe" gui %*
