limit-high = A position that took 10 tilts is tilted again, and its win is reported.
limit-none = It reports a win that takes more than 10 tilts, and no comparison of the count with 10 was found in it.
