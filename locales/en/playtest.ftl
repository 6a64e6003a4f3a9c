# Playtests that have come back, in the Lab and on the command line.
