### The Lab's tables of odds and results.
