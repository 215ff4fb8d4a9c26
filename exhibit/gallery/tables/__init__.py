"""Games in progress: the table model, its storage, and the service that changes it."""
