drops-played-on = The game is over there, but your search goes on from { $got }.
drops-counted = Your search makes that tilt and prints "{ $output }", as if it had won.
