count-wrong = Your search finds the win at tilt number { $tilts }, and prints "{ $output }".
