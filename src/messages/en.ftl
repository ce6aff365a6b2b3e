## Common words

error = error
warning = warning
fix = fix
red-marble = red marble (R)
blue-marble = blue marble (B)
hole = hole (O)
standard-input = standard input
place = { $file }, line { $line }, column { $column }
board-in-file = { $file }, board { $number }

## Files

io-not-found = no such file or folder
io-denied = permission denied
io-is-folder = this is a folder, not a file
io-not-folder = this is not a folder
io-exists = the file exists; add --force to overwrite it
io-full = the disk is full
cannot-print = cannot write the output: { $cause }

## Reading boards

read-no-board = no board found
read-several-boards = there is more than one board, and this command takes one
read-line-too-long = the line is longer than { $kib } KiB
read-size-range = a board has 3 to { $most } rows and 3 to { $most } columns
read-size-mismatch = the size line says { $said_rows } by { $said_cols }, but the rows are { $rows } by { $cols }
read-surplus-row = one row too many: the size line announced { $expected }
read-run-together = this could be the top of a second board, or a wall inside the first
read-side-by-side = these could be rows of one board, or boards side by side
read-wall-or-comment = the first # of each row could be a wall, or a comment mark
too-many-marbles = a board has at most { $most } marbles
unknown-cell = '{ $found }' is not a cell
row-width = the row has { $found } cells, not { $expected }
row-count = { $expected } rows announced, { $found } found
open-border = the border must be all wall (#)
missing = the board has no { $thing }
fix-no-board = a board is a line "N M", then N rows of M cells: # . O R B
fix-unknown-cell = use # for a wall, . for floor, O for a hole, R for red and B for blue
fix-size-swapped = rows and columns are swapped; write "{ $rows } { $cols }"
fix-size = if the rows are right, write "{ $rows } { $cols }"
fix-surplus-row = correct the size line or, if another board starts here, give it a size line
fix-size-lines = put a size line "N M" above each board
fix-side-by-side = put each row on a line of its own, and one board below another

## Validating test files

valid = { $file }: valid input for { $problem }
invalid = { $file }: not valid input for { $problem } ({ $count ->
        [one] 1 violation
       *[other] { $count } violations
    })
violation-empty = the file is empty
violation-too-large = the file is larger than { $kib } KiB
violation-utf16 = the file is UTF-16, not ASCII
violation-mark = the file starts with a byte-order mark
violation-carriage-return = lines must end in LF alone, but there are carriage returns (CR)
violation-final-line-end = the last line has no line end
violation-blank-line = blank line
violation-space = stray white space
violation-size-line = the first line must be "N M": two plain numbers and one space
violation-size-range = N and M must be 3 to 10
violation-repeated = there must be only one { $thing }

## Solving

answer-solved = { $tilts ->
        [one] 1 tilt
       *[other] { $tilts } tilts
    }: { $path }
answer-unsolvable = no solution
answer-over-limit = not within { $limit ->
        [one] 1 tilt
       *[other] { $limit } tilts
    }
answer-out-of-budget = unknown: the search ran out of budget
step-start = start
stats = positions examined: { $positions }
outside-problem = { $board } is outside the constraints of { $problem }: { $why }
breach-size = it is { $rows } by { $cols }, and the most is 10 by 10
breach-count = it must have one { $thing }, and has { $found }
backtrack-needs-limit = backtracking needs a tilt limit: add --limit N, or a --problem that has one
out-of-memory = { $board }: the search used up its { $mib } MiB, so the answer is unknown; raise --max-memory
out-of-positions = { $board }: backtracking used up its budget of positions, so the answer is unknown; lower --limit or use --method bfs
progress-solve = solving; boards answered: { $boards }

## Generating

seed-picked = seed: { $seed }
impossible = this request cannot be met: { $reason }
impossible-no-room = the marbles, the hole and the walls do not fit inside the board
impossible-tilts = no such board needs more tilts than { $most }
impossible-blue = blue can only help when there is a blue marble and the answer is 2 tilts or more
impossible-count = the number of such boards is at most { $exist }
gen-out-of-time = the search ran out of time with { $found } of { $count } boards; such boards are rare or do not exist, and --seconds allows longer
progress-gen = boards found: { $found } of { $count }
hardest-no-room = a board needs three inside cells, for two marbles and the hole
hardest-result = { $tilts ->
        [one] 1 tilt
       *[other] { $tilts } tilts
    } ({ $standing })
hardest-none = no board that can be won ({ $standing })
standing-proven = proven
standing-found = best found
standing-interrupted = best found; interrupted
standing-shard = best found; the maximum of shard { $shard }
progress-hardest = most tilts so far: { $tilts }
progress-proof = { $percent }% covered; most tilts so far: { $tilts }

## The command line

usage-unknown = '{ $word }' is not a command, flag or argument that fits here
usage-similar = Did you mean { $similar }?
usage-no-value = { $flag } needs a value
usage-bad-value = { $flag } cannot be '{ $value }': { $why }
usage-conflict = { $flag } cannot be combined with { $other }
usage-repeated = { $flag } is given more than once
usage-missing = this is missing: { $flag }
usage-unreadable = the command line cannot be understood { $flag }
usage-see-help = See: { $command } --help
value-choices = choose from { $choices }
value-number = give a whole number from { $least } to { $most }
value-span = in A..B, A must not be greater than B
value-seconds = give a number of seconds, such as 5 or 0.5
value-limit = give a number of seconds above 0, such as 2 or 0.5
value-share = give a share from 0 to 1, such as 0.25 or 25%
value-shard = give I/N, with I from 1 to N

help-marbles = Solve, generate and judge Marble Escape puzzles
help-marbles-examples =
    marbles solve board.txt --steps
    marbles judge Main.java --problem 13460
    marbles view board.txt
help-usage = Usage
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-examples = Examples
help-with-default = { $text } (default: { $value })
help-help = Show help
help-version = Show the version
help-lang = The language of messages (default: the system's)
help-files = Files of boards; none, or -, means standard input
help-problem = The problem: 13459, 13460, 15644 or 15653
help-threads = How many threads to use (default: all cores)
help-seed = The seed of the random choices (default: a new one, which is printed)
help-force = Overwrite files that exist

help-solve = Find the fewest tilts that win
help-solve-problem = Print exactly the output of problem 13459, 13460, 15644 or 15653
help-solve-json = Print one line of JSON for each board
help-solve-limit = Allow at most N tilts
help-solve-method = Breadth-first search, or backtracking, which needs a limit
help-solve-steps = Draw the board after each tilt
help-solve-stats = Tell how many positions were examined, on standard error
help-solve-max-memory = The search's memory budget, in MiB

help-gen = Make boards to order
help-gen-examples =
    marbles gen --tilts 11 --count 1000 --seed 1
    marbles gen --rows 5..7 --cols 5..7 --unique --needs-blue
help-gen-rows = Rows, border included: a number or a range
help-gen-cols = Columns, border included: a number or a range
help-gen-count = How many boards, all different
help-gen-walls = The share of the inside that is wall, such as 0.25 (default: it varies)
help-gen-tilts = The fewest tilts that win, with no limit: a number or a range
help-gen-unsolvable = Only boards that cannot be won
help-gen-unique = Only boards with exactly one shortest path
help-gen-needs-blue = Only boards that are harder or impossible without blue
help-gen-reds = How many red marbles
help-gen-blues = How many blue marbles
help-gen-seconds = Give up after this long (default: after 10 seconds with no new board)

help-hardest = Find the board of a size that needs the most tilts
help-hardest-rows = Rows, border included: 3 to 10
help-hardest-cols = Columns, border included: 3 to 10
help-hardest-seconds = How long to search
help-hardest-exact = Prove the maximum by covering every board
help-hardest-shard = Do only part I of N of --exact
help-hardest-known = Print the stored record

help-tidy = Print pasted boards in the clean form
help-validate = Check strictly that test files are in a problem's format
help-completions = Print a completion script for a shell
help-completions-shell = bash, elvish, fish, powershell or zsh
