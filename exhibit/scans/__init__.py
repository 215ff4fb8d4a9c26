"""Original files, and the pictures, tiles and PDFs made from them. The only package that handles pixels."""
