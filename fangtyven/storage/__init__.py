"""What is kept in files, and the versions of those files."""
