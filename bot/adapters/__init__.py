"""One folder for each platform. Only an adapter imports its platform's library."""
