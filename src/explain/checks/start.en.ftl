start-wrong = The board starts with { $right }, but your first tilt starts from { $got }.
start-garbled = Your search tilts from { $got }, which is not a position that it had handed on. The marbles change on the way into the queue or the call, or on the way out.
