limit-high = It reports a win that takes more than 10 tilts.
limit-none = It reports a win that takes more than 10 tilts, and no comparison of the count with 10 was found in it.
