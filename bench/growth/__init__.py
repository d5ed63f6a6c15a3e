"""How Madi's time and memory grow with the size of the job."""
