limit-high = It reports a win that takes more than 10 tilts, so its test of the limit lets too much through, or is not reached in time.
limit-none = It reports a win that takes more than 10 tilts, and no comparison of the count with 10 was found in it.
