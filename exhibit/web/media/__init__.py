"""Routes that send files: pictures, PDFs, the logo and static assets."""
