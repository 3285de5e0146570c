"""What each command does, apart from the terminal. `building` is also the Python interface."""
