output-debug = It prints other text beside the answer. A judge reads all of the output, so this makes a right answer wrong.
output-twice = It prints an answer, runs on, and prints another. It should stop after the first.
output-not-a-number = Where the answer belongs it prints "{ $output }", which is not a whole number.
output-no-win = It prints "{ $output }", which is neither a number of tilts that wins nor the answer for no win.
output-none = It comes to its end without printing an answer.
output-never-printed = The search returns { $value }, and nothing prints that.
output-never-called = It makes no tilt and prints nothing, and this function is never called.
