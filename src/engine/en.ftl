# What the engine says. An id says what its sentence says.

## The console

goodbye = Goodbye.
