# Episodes, grids, sweeps, balancing and streamlining, in the Lab and on the command line.
