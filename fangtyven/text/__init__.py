"""Every sentence that a user sees, one folder a language, and the templates that hold them."""
