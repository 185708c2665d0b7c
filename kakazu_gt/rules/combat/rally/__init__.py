"""The Rally Phase: rallying, Deploying and Recombining (A3.1)."""
