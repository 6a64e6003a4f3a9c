### The print screen and the printout.
