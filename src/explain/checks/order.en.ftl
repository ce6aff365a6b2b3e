order-wrong = It takes up a position that took { $taken } tilts while one that took { $waiting } is still waiting. The first win is the shortest only if the oldest position is taken first.
order-not-fewest = It finds a win in { $tilts } tilts and prints that, though a shorter one exists.
