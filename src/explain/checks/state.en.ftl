state-not-restored = Each direction must be tried from the same position. Your search tilts one way from { $right }, and the next from { $got }, where an earlier tilt left the marbles.
state-stale = Yours comes to { $got }, because cell { $cell } of your grid still holds the '{ $letter }' that an earlier tilt wrote there.
state-start-letter = Yours comes to { $got }, because cell { $cell } of your grid still holds the '{ $letter }' of the input, though that marble has rolled away.
