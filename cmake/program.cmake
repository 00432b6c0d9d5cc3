# The duru program.
