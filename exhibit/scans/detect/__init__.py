"""Finding the cards on a scanned sheet. Only a job imports these modules, since OpenCV is large."""
