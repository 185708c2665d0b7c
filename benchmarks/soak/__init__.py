"""A long, disorderly evening at the real window, watched for errors and for memory."""
