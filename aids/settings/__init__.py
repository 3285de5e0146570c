"""What is known of this computer's printer: the local paper, and a saved offset."""
