"""How what Madi spends grows with the size of the job."""
