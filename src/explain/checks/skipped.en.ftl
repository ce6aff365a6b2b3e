skipped-win = Your search makes that tilt, as tilt number { $tilts }, but does not print that answer.
skipped-after-loss = Your search then jumps out, and never tries { $tilt }, which is part of a shortest win.
skipped-win-turned-away = Your search makes that tilt, but a test turns it away before it counts as a win.
skipped-turned-away = That is on a shortest win, but a test turns it away.
skipped-not-tried = That is part of a shortest win, and your search never makes that tilt there.
skipped-not-tilted = Your search reaches { $at }, which is on a shortest win, but does not tilt on from there.
