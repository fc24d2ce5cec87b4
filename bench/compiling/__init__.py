"""What the plugin costs at compile time."""
