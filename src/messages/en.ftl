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
pasted = the pasted text

## Files

io-not-found = no such file or folder
io-denied = permission denied
io-is-folder = this is a folder, not a file
io-not-folder = this is not a folder
io-exists = the file exists; add --force to overwrite it
io-full = the disk is full
file-too-large = { $file }: the file is larger than { $mib } MiB
file-named-twice = { $file }: one file cannot serve two purposes
written = wrote { $file }
nothing-to-write = there is no failing board, so { $file } was not written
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
read-row-or-remark = this may be a row of the board, or part of a remark
read-unreadable-rows = { $expected } rows announced, none that can be read
read-no-border = the border of walls is missing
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
fix-row-or-remark = put each row alone on its line, and take the remark out
fix-no-border = put a wall (#) all round the board, and count it in the size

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
impossible-count = { $exist ->
        [0] there is no such board
       *[other] the number of such boards is at most { $exist }
    }
gen-out-of-time = the search ran out of time with { $found } of { $count } boards; such boards are rare or do not exist, and --seconds allows longer
gen-none-found = No such board turned up. Try again, or ask for fewer tilts.
progress-gen = boards found: { $found } of { $count }
hardest-no-room = a board needs three inside cells, for two marbles and the hole
hardest-result = { $tilts ->
        [one] 1 tilt
       *[other] { $tilts } tilts
    } ({ $standing })
hardest-none = no board that can be won ({ $standing })
standing-proven = proven
standing-record = the known record; not proven the most
standing-beside-record = best found in this run; the known record is { $record }, which --known prints
standing-beside-proof = best found in this run; the proven maximum is { $most }, which --known prints
standing-new-record = best found in this run, and better than the known record of { $record }
standing-interrupted = best found; interrupted
standing-shard = best found; the maximum of shard { $shard }
progress-hardest = most tilts so far: { $tilts }
progress-proof = { $percent }% covered; most tilts so far: { $tilts }

## Judging

task-problem = problem { $problem }
task-tilt = the tilt exercise
milliseconds = { $count } ms
seconds = { $count } s
verdict-ac = Accepted
verdict-wa = Wrong answer
verdict-rte = Runtime error
verdict-tle = Time limit exceeded
verdict-mle = Memory limit exceeded
verdict-ole = Output limit exceeded
verdict-ce = Compile error
verdict-none = Interrupted

judge-no-toolchain = judging { $language } needs one of these programs, and none that works is on PATH: { $tools }
    Install one, then open a new terminal: { $command }
judge-no-scratch = cannot use the temporary folder { $folder }: { $cause }
judge-no-room = there is no room left for the temporary folder in { $folder }, so there is no verdict
judge-no-command = { $name }: no such command, or it is not executable
judge-cannot-run = cannot run the program: { $cause }
judge-panicked = the judge itself failed on this program; that is a fault of ours
judge-unknown-language = { $file }: the extension must be .c, .cpp, .java, .py, .js, .rs, .go, .md or .ipynb. Name the language with --language, or give the command that runs the program: marbles judge -- COMMAND
judge-needs-language = source on standard input needs its language, such as --language python
judge-damaged-notebook = { $file }, line { $line }, column { $column }: this is not a Jupyter notebook, or it is damaged
judge-no-program = { $file }: no block of code here reads the input and prints an answer
judge-keep-lines = { $file }: the program seems to be lines { $first } to { $last }, but they are not well formed. Keep only the code, in a file with its language’s extension
judge-choose-block = { $file }: choose the block that is the program
judge-block = { $language }, from line { $line }
judge-paste-instead = { $file }: it is not clear which text is the program. Paste the code into the editor instead.
board-skipped = { $why }; skipped
progress-judge = { $stage }; runs so far: { $runs }
progress-passed = { $stage }; boards passed so far: { $passed }
stage-building = building
stage-suite = running the suite
stage-hunting = hunting with fresh boards
stage-shrinking = shrinking the failing board
stage-explaining = looking for the cause
stage-mending = trying small edits
stage-following = following your search
stage-waiting = waiting for the time limit
stage-measuring = measuring your search
stage-running = running your boards
stage-recording = recording the run
stage-verifying = judging the fix
stage-reviewing = judging the answer
stage-cutting = finding out which changes are needed

report-about = { $name }, { $task }{ $boards ->
        [0] {""}
        [one] , 1 board run
       *[other] , { $boards } boards run
    }
report-accepted = It got all { $boards } boards right. That is evidence, not proof.
report-passed-so-far = Boards passed until then: { $boards }. None had failed.
report-still-running = Still running
report-smaller-board = A smaller board
report-other-board = Another failing board, which shows the cause
report-hunt-longer = With --seconds it hunts for longer.
report-board = Failing board
report-expected = Right answer
report-got = Your program printed
report-answers = The right answer is { $expected }, and your program printed { $got }.
report-answers-mended = The right answer is { $expected }. With the faults above mended, it prints { $got }.
report-got-once-mended = Its output with the faults above mended
report-got-again = Run again on the same board, it printed
report-over-limit = The shortest win takes { $tilts } tilts, which is past the limit.
report-unsolvable = No sequence of tilts wins. After each first tilt:
report-why = Why
report-no-evidence = The runs show no line to point at.
report-offer-run = To watch it run on that board, save the board and use marbles run with --trace, or judge again with --html PAGE.
report-offer-run-here = Watch it run on that board, and find the first step that you did not expect.
report-fault = Fault { $number } ({ $count } found)
report-rules = Rules that it breaks, tested one at a time
report-warnings = The compiler warns
report-look-at = { $count ->
        [one] It happens on line
       *[other] It happens on lines
    } { $lines }:
report-to-watch = { $count ->
        [one] The cause is not proven. Watch line { $first }:
       *[other] No single line is proven wrong. Watch these, and line { $first } first:
    }
report-with-sources = It happens on line { $first }, and the others lead up to that:
report-errors-at = The errors are on these lines:
report-edit = The edit
report-kept-back = For the next step of help, judge again with --tell { $step }.
report-fix = Fix
retried = The boards that failed last time
retried-right = ✓ now right
retried-wrong = ✗ still wrong
fix-found = With this edit it passes the suite and a fresh hunt.
fix-file-unchanged = Your file is unchanged.
fix-none = None of the small edits tried on those lines makes it pass.
fix-no-lines = No edits were tried, since the runs show no line to try them on.
fix-on-request = Try it yourself first. With --fix, small edits on those lines are tried.
fix-in-part = The edits above mend their own faults only. None was found for { $count ->
        [one] fault
       *[other] faults
    } { $faults }.
fix-not-enough = The edits above mend their own faults, but with all of them the program still does not pass.
fix-out-of-work = None of the small edits that there was time for makes it pass.
fix-not-possible = No edits could be tried. That takes a Python, C, C++, Java or JavaScript source that can be rewritten.
answer-no-program = { $file }: there is no whole program in this answer. Ask for the whole program, and not only for the lines that change
answer-other-language = { $file }: this answer is in { $language }, and your program is in { $own }. Ask for it in { $own }
answer-not-for-the-exercise = --fix-from works for the four problems, and not for the exercise
other-passes = The answer’s program passes
other-fails = The answer’s program fails: { $verdict }
other-unjudged = The answer’s program could not be judged to the end
other-got = The answer’s program printed
other-retried = It was tried on { $boards } of the boards that your program fails, and gets { $right } of them right.
other-mends = It gets the board of fault { $number } right.
other-leaves = It still fails the board of fault { $number }.
other-all-needed = Comments, layout and names aside, it makes { $all ->
        [one] one change to your program, which is needed.
       *[other] { $all } changes to your program, and all of them are needed.
    }
other-some-needed = Comments, layout and names aside, it makes { $all } changes to your program. Your program passes with { $needed } of them, so { $needless ->
        [one] one was
       *[other] { $needless } were
    } not needed.
other-some-for-speed = Comments, layout and names aside, it makes { $all } changes to your program, and the fix keeps { $kept }. Of those, { $quickening } may not be needed: no board was seen to fail without them, but your program is then so slow that it was not judged to the end.
other-nothing-to-mend = So does yours, so there is nothing to mend.
other-is-rewrite = But it is another program altogether, so it shows nothing about where yours is wrong.
other-not-carried = Its changes could not be carried over to your program. That takes a Python, C, C++, Java or JavaScript program that builds, and an answer that keeps its structure.
other-ask-again = To ask again, judge with --ask. It writes a question that asks for the smallest repair.
other-ask-again-here = To ask again, use “Copy as a question”. It asks for the smallest repair.
other-own = Your program
other-answers = The right answer is { $expected }. With every change but this one, it prints { $got }.
other-got-without = Its output with every change but this one
other-changes-here = It takes a change here:
question-opening = My { $language } solution of this puzzle is not accepted. Please help me mend it.
question-code = My code
question-expected = The right answer is:
question-got = My program prints:
question-findings = What a judge saw
question-findings-how = A judge recorded runs of my program, and told me this. A cell is (row,column), counted from 0. There may be other faults too.
question-on-board = That was on this board:
question-lines = It happens here:
question-request = What I ask
question-request-how = Please find every fault, and give me the whole program back in one block of code. Change as few lines as will do, and keep my names, my structure and my way of searching. Then say briefly what was wrong.
following-no-source = Its search was not followed: that takes the source file, not a command.
following-not-in-language = Its search was not followed: that works for Python, C, C++, Java and JavaScript.
following-failed = Its search could not be followed: its positions could not be made out with enough certainty.
symptom-crash = It crashes.
symptom-runaway = It does not come to an end.
symptom-other-text = It prints something other than the answer alone.
symptom-silence = It prints no answer.
symptom-wrong-sign-of-no-win = Where there is no win, it prints the wrong number.
symptom-exit-code = It ends with an exit code other than 0.
symptom-false-win = It reports a win where there is none.
symptom-missed-win = It misses a win.
symptom-too-many = It counts more tilts than the win needs.
symptom-too-few = It counts fewer tilts than any win needs.
symptom-wrong-path = Its count is right, but its path is not.
position = red { $red }, blue { $blue }
marble-gone = gone
way-left = left
way-right = right
way-up = up
way-down = down
tilt-from = tilting { $way } from { $from }
effect-both-drop = By the rules, { $tilt } drops both marbles, which loses.
effect-blue-drops = By the rules, { $tilt } drops blue, which loses.
effect-wins = By the rules, { $tilt } drops red alone, which wins.
effect-gives = By the rules, { $tilt } gives { $to }.
frame-from = from
frame-yours = yours
frame-right = the rules: { $tilt }
on-line = Line { $line }: { $text }
step-lost = { $label } B drops

mismatch-lines = The lines are not the right ones.
mismatch-empty = The output is empty.
mismatch-not-a-number = The output does not start with a plain whole number.
mismatch-number = The output is { $got }, but the answer is { $expected }.
mismatch-surplus = The output starts with the right answer, but more follows.
mismatch-no-path = The count is right, but the path is missing.
mismatch-letter = Tilt { $tilt } of the path is '{ $found }', which is not L, R, U or D.
mismatch-path-length = The path's length is { $found }, not { $expected }.
mismatch-blue-drops = The count is right, but blue drops on tilt { $tilt } of the path.
mismatch-no-win = The count is right, but red is still on the board at the end of the path.
build-silent = The compiler failed with exit code { $code } and gave no reason, so nothing is known of the program.
build-killed = The compiler was killed by a signal before it finished, so nothing is known of the program.
build-hung = The compiler did not finish, and was stopped after { $seconds } s.
build-out-of-memory = The compiler ran out of memory. Look for a huge array with an initial value.
failure-time = It took longer than the limit of { $seconds } s.
failure-no-end = The limit is { $seconds } s, and it was still running after { $longer } s.
failure-memory = It needed more memory than a limit of { $megabytes } MiB allows.
failure-exit-code = It ended with exit code { $code }, and anything but 0 counts as a crash.
flood-output = It printed more than { $megabytes } MiB.
flood-errors = It wrote more than { $megabytes } MiB to standard error.
flood-file = It wrote more than { $megabytes } MiB to its output file (output.txt).
signal-bad-access = It crashed on a bad memory access (segmentation fault).
signal-stack-overflow = It crashed because its stack overflowed.
signal-abort = It aborted, as a failed assertion, an uncaught exception or a damaged stack or heap makes it do.
signal-arithmetic = It crashed on an arithmetic error, such as a division by zero.
signal-illegal-instruction = It crashed on an illegal instruction.
signal-killed = It was killed from outside.
signal-other = It was ended by signal { $signal }.
elsewhere-right = Its answers were right on the boards that it finished ({ $boards }).
elsewhere-unknown = It finished no board, so its answers are unknown.
observation-constant-output = Prints the same on every board
seen-constant-output = It printed "{ $output }" on all { $boards } boards, whatever their answer.
observation-no-output = Prints nothing
seen-no-output = It printed nothing on any of { $boards } boards. Check that the search is called, and that its result is printed.
observation-only-exit-code = The answers are right; only the exit code is not
seen-only-exit-code = It answered all { $boards } boards rightly, but ended with exit code { $code }, and anything but 0 counts as a crash. In C and C++, declare int main and return 0.
observation-output-varies = The output varies from run to run
seen-output-varies = Two runs on the failing board ended differently, so tracing it by hand may show nothing. Look for a variable that is read before it is set, an index outside an array, or anything random.
observation-too-slow = Too slow
seen-ends-late = Given longer, it finished the failing board in { $seconds } s, so it is not stuck. Look for positions that it searches more than once.
seen-repeats = On the failing board it keeps taking up the same positions: { $visits } by the time it was stopped, of which only { $distinct } differ. Remember the positions that you have seen, and skip them.
observation-endless-loop = Stuck in a loop
seen-endless-loop = On the failing board, the loop on line { $line } went round more than { $rounds } times with no step of the search in between. Check that every kind of cell either moves the marble or ends the loop.
observation-endless-recursion = The recursion never ends
seen-endless-recursion = On the failing board, the call on line { $line } went { $depth } deep and kept coming back to the same values, apart from any count. Return at the limit on tilts, or at a position that you have seen.
observation-out-of-bounds = Reaches outside an array
seen-out-of-bounds = On the failing board, line { $line } reads or writes outside an array or a container. That need not crash: it can quietly change other variables.
observation-zero-for-hole = Takes the digit 0 for the hole
seen-zero-for-hole = Line { $line } compares with the digit 0, which no board has. The hole is the capital letter O.
observation-fits-other-problem = Solves another problem
seen-other-problem = Its outputs are all right for problem { $problem }. If that is the one it solves, judge it as that problem.
observation-missing-return = A function ends without returning its value
seen-missing-return = It reaches the end of a function on line { $line } with no return. In an optimised build anything can happen after that. Return a value there, or declare the function void.
observation-needs-edit-to-submit = Edit it before you submit
seen-needs-edit = Its logic was judged here, but an online judge would refuse the file as written.
obstacle-opens-file = It opens a file. Use standard input and output only.
obstacle-reads-count = It reads a count of tests first. The input has one board and no count.
obstacle-prints-label = It prints "#1" before the answer. Print the answer alone.
obstacle-header = { $name } exists only in Visual Studio or on Windows. Take the line out.
obstacle-function = { $name } exists only in Visual Studio. Use the standard form, such as scanf for scanf_s.
obstacle-void-main = Write int main, not void main.
obstacle-odd-space = From here on it has spaces that only look like spaces, as code copied from a web page does. Replace them all with plain ones.
obstacle-package = Take the package line out.
obstacle-class = Rename the class { $name } to Main.
obstacle-sibling = It uses a class from { $name }. Copy that class into this file, without "public".

note = Note: { $note }
note-built-as-cpp = The .c file was built as C++. Choose C++ on the online judge too.
note-cpp-standard = It does not build as C++17, so it was built as C++{ $standard }. Choose that on the online judge too.
note-pypy = Time is tight, and it was run with PyPy. Choose PyPy on the online judge too.
note-cpython = Time is tight, and it was run with CPython. PyPy is much faster, and is used when it is installed and can run the program.
note-timed-in-browser = Programs run more slowly in a browser. If yours is only slow, marbles judge on your computer may accept it.
note-built-in-browser = The browser builds with Clang and libc++. Online judges mostly use GCC, which accepts a little more, such as a missing #include.
note-interrupted = Judging was interrupted, so this is only what was known by then.
note-lowered = Most of its runs took long here, so the cause was looked for in a copy that stops at { $tilts } tilts. What is shown as your program’s output comes from the program itself.
note-capped = Grading was stopped at the time that the teacher allowed, so this is only what was known by then.
note-clock = The clock ended some of the search for faults. On a quicker or idle machine the report may say more.
limitation = No verdict in the browser
limitation-stack = The calls went deeper than the browser allows. Either the recursion never ends, or it only needs the larger stack that an online judge gives it.
limitation-speed = It finished, but after the time limit. Programs run more slowly in a browser, so it may well be fast enough elsewhere.
limitation-exceptions = The browser’s C++ has no try, catch or throw. That is a limit of this site, not a mistake of yours.
limitation-lacks = It uses something that is not to be had in the browser:
limitation-command = For a verdict, run this on your computer:
limitation-board = It happened on this board

diagnosis-none = No common mistake was found that accounts for its outputs.
diagnosis-whole = A solver with these mistakes answers as yours does on all { $boards } boards tried:
diagnosis-in-part = The runs show these mistakes. There may be others as well.
diagnosis-cut-short = Too few boards were answered to name a mistake.
only-in-directions = { $name } (only in { $directions })
sign-past-limit = It reports a win on boards that need more than 10 tilts ({ $boards } of them).
sign-never-above = It wins plain boards of up to { $tilts } tilts, and never one that needs more.
sign-amid-text = On { $boards } boards the right answer stands amid other text.
sign-sealed = Where the hole cannot be reached, it prints "{ $output }".
sign-sealed-silent = Where the hole cannot be reached, it prints no answer.
sign-wins-after-loss = It wins boards on which red can drop only after blue has.
sign-only-oblongs = It fails plain oblong boards, and passes them once walls fill them up to squares.
sign-paths-mend = With that undone, every path is right.

mistake-limit-too-high = Allows more than 10 tilts
hint-limit-too-high = A position reached by 10 tilts must not be tilted again, and no later win may be reported.
mistake-limit-too-low = Gives up too early
hint-limit-too-low = A win on exactly the tenth tilt counts, and 15653 has no limit at all.
mistake-both-fall-missed = Counts a win though blue drops in the same tilt
hint-both-fall-missed = When red drops, blue still rolls on and may follow it in. Roll both marbles to the end, and test blue before red and before you part marbles that share a cell.
mistake-blue-ends-search = Gives up the whole search when blue drops
hint-blue-ends-search = Blue dropping spoils only that one tilt, and another may still win. Look for a return or an exit where there should be a continue.
mistake-blue-skips-directions = Skips the remaining directions when blue drops
hint-blue-skips-directions = The other tilts from the same position must still be tried. Look for a break or a return in the loop over directions where there should be a continue.
mistake-goes-on-after-loss = Plays on after blue has dropped
hint-goes-on-after-loss = A tilt that drops blue loses, whether red drops too or not, and nothing may follow from it. Check that both cases skip the position before it is queued.
mistake-visited-red-only = Remembers only red's cell
hint-visited-red-only = Red on the same cell with blue somewhere else is a different position. Index your visited table by all four coordinates.
mistake-visited-separately = Remembers each marble's cells separately
hint-visited-separately = Each marble may have been on its cell before, and yet never both at once. Use one visited table over the pair, not one for each marble.
mistake-marbles-overlap = Lets the marbles share a cell
hint-marbles-overlap = Marbles that roll to the same wall end up side by side. If both stop on one cell that is not the hole, move the one that travelled farther back a cell.
mistake-wrong-marble-yields = Moves the wrong marble back
hint-wrong-marble-yields = The marble that started behind, and so travelled farther, is the one that steps back. That must hold in each direction.
mistake-fixed-marble-order = Always moves the same marble first
hint-fixed-marble-order = The marble behind is stopped by one that has yet to roll away. Move the marble nearer the far wall first.
mistake-wrong-marble-first = Moves the wrong marble first
hint-wrong-marble-first = The marble in front must roll first, or it stops the one behind. Which is in front goes by columns for left and right, and by rows for up and down.
mistake-tilt-ends-early = Ends the tilt when one marble stops
hint-tilt-ends-early = The other marble rolls on. Leave the loop only when neither can move: look for an "or" where there should be an "and".
mistake-start-cells-block = Treats the starting cells as walls
hint-start-cells-block = The letters R and B stay in your grid after the marbles have left. Overwrite them with '.' when you read the board, or stop only at '#'.
mistake-skips-when-red-stuck = Skips tilts in which only blue moves
hint-skips-when-red-stuck = Moving blue alone can clear red's way or give it a stop. Skip a tilt only when neither marble moves.
mistake-not-shortest = Does not find the shortest solution
hint-not-shortest = A depth-first search can meet a long solution first, and marks that it never takes back hide the short one. Use a queue, or keep the least count and unmark positions on the way back.
mistake-count-off-by-one = Counts one tilt too many or too few
hint-count-off-by-one = The tilt in which red drops counts, and the start does not. Check the count's first value, and whether you print it before or after adding 1.
mistake-one-cell-per-tilt = Rolls only one cell in a tilt
hint-one-cell-per-tilt = A marble rolls until something stops it. Look for an if where there should be a while.
mistake-rolls-over-hole = Rolls past the hole
hint-rolls-over-hole = A marble drops as soon as it reaches the hole, even with floor beyond. Test for 'O' at every step of the roll, for both marbles.
mistake-direction-missing = Never tilts one way
hint-direction-missing = One of the four directions has no effect. Check your arrays of steps and the bounds of the loop over them.
mistake-wrong-no-solution-output = Prints the wrong thing when there is no solution
hint-wrong-no-solution-output = With no win, print -1 (0 for 13459). Check both ways that your search can end: at the limit, and with no positions left.
mistake-rows-columns-swapped = Mixes up rows and columns
hint-rows-columns-swapped = The first number, N, counts rows, and the second, M, counts columns. Square boards hide the mix-up, so check every loop bound and array size.
mistake-extra-output = Prints more than the answer
hint-extra-output = Any other text makes the answer wrong. Remove debug prints, and stop once you have printed the answer.
mistake-path-letters-swapped = Writes the wrong letters for its tilts
hint-path-letters-swapped = The moves are right but their names are not. Check that your letters are in the same order as your arrays of steps.
mistake-path-reversed = Writes the path backwards
hint-path-reversed = Following parents from the win gives the last tilt first. Reverse the path before you print it.

rule-drop = red drops into a hole next to it
rule-no-solution = with no win, the output says so
rule-roll = a marble rolls all the way
rule-hole = a marble drops into a hole on its way
rule-turn = a marble stops at a wall, and goes on from there
rule-both-drop = blue following red into the hole loses
rule-blue-first = blue dropping ahead of red loses
rule-search-on = the search goes on after a tilt that loses blue
rule-red-behind = red stops behind blue
rule-blue-behind = blue stops behind red
rule-vacated = a marble rolls onto a cell that the other has left
rule-blue-only = a tilt counts even if only blue moves
rule-after-loss = nothing follows a tilt that drops blue
rule-path = the path has the right letter
rule-shortest = the shorter of two ways is chosen
rule-ten = a win on the tenth tilt counts
rule-eleven = a win on the eleventh tilt counts only where there is no limit
rule-wide = a board may be wider than tall
rule-tall = a board may be taller than wide

exported = wrote { $count } tests for problem { $problem } to { $folder }
export-other-tests = tests that this command did not write are still in the folder ({ $count }, such as { $first }); check that their answers are for this problem
export-short-name = { $folder }: Kattis takes the folder’s name as the problem’s id, and allows only a-z and 0-9 in it
check-bad-answer = { $file } is not a right answer to this input. { $why }
grade-found = Found { $students ->
        [one] 1 student
       *[other] { $students } students
    }, { $layout ->
        [files] one for each file
        [folders] one for each folder or loose file
        [sections] one for each file or folder within a section
        [canvas] by the names that Canvas gives to files
       *[moodle] by the names that Moodle gives to submissions
    } (--layout { $layout })
grade-doubt-folder =
    nobody was graded, since it is not clear whether { $file } is one student or several. It holds these programs: { $files }
    If it is one student, add --layout { $layout }
    If it holds several students, as a section of the class does, add --layout sections
grade-doubt-canvas =
    nobody was graded, since it is not clear whether these files are one student’s or several students’: { $files }
    If the class was downloaded from Canvas, add --layout canvas
    If each file is a student, add --layout files
grade-skipped = Skipped { $file }: there is no program in it
grade-taken-for-class = Took { $file } for the class, since there is nothing beside it
grade-files = { $files }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
grade-choice = The program is { $file } (also handed in: { $others })
grade-several = any of these could be the program: { $files }. Keep one, or grade each by itself
grade-nothing = nothing was handed in
grade-no-program-among = found no program in { $files }. Only C, C++, Java, Python, JavaScript, Rust and Go are read, from source files, notebooks, text and zips
archive-too-many = more than { $most } zips were handed in, counting those within others. Unpack them first
archive-damaged = { $file } is damaged, or is not a zip that can be opened
archive-locked = { $file } needs a password
archive-too-large = { $file } holds more than { $mib } MiB of text, or more than { $entries } files
archive-not-unpacked = { $file } could not be unpacked: { $cause }
grade-late = late
grade-to-index = All students
grade-nobody = found no submission to grade
grade-failed = Not graded: { $name }: { $cause }
progress-grade = grading; done: { $done } of { $all }
grade-title = Grades
grade-name = Name
grade-verdict = Verdict
grade-passed = Passed
grade-causes = Cause
grade-ungraded = Not graded
grade-unnamed = No common mistake fits
grade-crash = Crashes
grade-wrong-step = Goes on to a position that no tilt leads to
grade-missed-position = Leaves out a step of the shortest win
grade-summary = Problem { $problem }: { $accepted } of { $all } accepted{ $others ->
        [0] {""}
       *[other] ; { $others } more without a verdict
    }
grade-identical = Identical programs, group { $group }
grade-hide-names = Hide all names
grade-lesson = { $name } ({ $students })
grade-answers = The right answer is { $expected }, and this program printed { $got }.
grade-answers-mended = The right answer is { $expected }. With its other faults mended, this program printed { $got }.
grade-right-answer = The right answer is { $expected }.
grade-right-answer-mended = The right answer is { $expected }. This program fails here once its other faults are mended.
grade-example = From one student’s program
grade-tally = The class’s mistakes, by number of students
grade-symptoms = Symptoms, whose cause may differ from student to student
grade-score = Tests passed: { $passed } of { $total }.{ $left ->
        [0] {""}
       *[other] {" "}Not run: { $left }.
    }
grade-cut-short = {"*"} Some tests were not run. The mark lies in this range.

## After acceptance

work = Your search on this board, measured
work-so-far = No board has failed so far, and the judging goes on. Meanwhile, here is your search.
work-tilts = Tilts that your program tried: { $tilts }
work-positions = Different positions that it reached, with the start: { $positions }
work-all-positions = Different positions that tilts can reach at all, with the start: { $positions }
work-breadth-first = Tilts that breadth-first search needs: { $tilts }
work-good = Its search repeats nothing on our test board: { $tilts } tilts, { $positions } positions.
work-unmeasured = Its search could not be measured, since its tilts could not be made out in a recorded run.
work-if-backtracking = If it tries every sequence of tilts, breadth-first search would do far less work.
work-time = Its slowest run took { $time }.
work-time-and-memory = Its slowest run took { $time }, and it used at most { $mib } MiB.
work-repeat = Where it searches a position again
work-repeat-paths = It came to one position by { $first }, and later by { $second }. It searched on from there both times.
work-repeat-line = Line { $line } searches it again:
work-repeat-why = What can follow depends only on where the marbles are, not on how they got there. Breadth-first search reaches each position by a shortest way first, so it can mark it as seen and never search it again.
work-replay = Both searches side by side, position by position
work-frame-own = yours: { $path }
work-frame-again = yours, again: { $path }
work-frame-breadth-first = breadth-first: { $path }
work-frame-done = breadth-first: done
work-way = The way to breadth-first search
work-missing = What is missing
work-lacks-visited = Your search is breadth-first already. It lacks only a table of the positions that it has seen: mark each as it goes into the queue, and skip one that is marked.
work-parts = Your tilt can stay as it is: lines { $tilt }. Only the search has to change: lines { $search }.
work-steps =
    Where the search calls itself, put the position and its count of tilts into a queue, and take them out again in a loop.
    Mark each position, red’s cell and blue’s together, as it goes in. Skip one that is marked, and never unmark it.
    Keep no best count. The first win is the shortest.
work-lesson = See that change made to a short solution
work-lesson-pointer = To see that change made to a short solution in your language, judge again with --html PAGE.
work-remarks = Also seen
work-four-tilts = The tilt is written four times: each direction rolls in a loop of its own, on lines { $lines }. One function that takes the direction as a step would do.
work-copies-grid = Line { $line } copies the grid at every step of the search. Walls never move, so the two marbles’ cells are all that a position needs.
next-after-tilt = Next, put a search round this tilt: 13459, and then 13460.
next-unlimited-and-path = Try next: 15653, where the limit of 10 that backtracking relies on is gone, and 15644, which asks for the path.
next-unlimited = Try next: 15653, where the limit of 10 that backtracking relies on is gone.
next-path = Try next: 15644, which asks for the path.

## Running on the user’s boards

run-headline = { $right } of { $all } right
run-board = Board { $number }: { $result }, { $time }
run-right = Right
run-errors = Standard error
run-no-board = there is no board to run it on
run-too-many = Run takes up to { $most } boards at once.

trace-heading = The run, line by line
trace-reading = reading the input ({ $steps } steps)
trace-rounds = { $count ->
        [one] one more round
       *[other] { $count } more rounds
    } of the loop on line { $line }, taking the same course
trace-more = { $steps } more steps; --html PAGE saves a page that has them all
trace-prints = prints { $text }
unrecorded-language = A run can be shown in Python, Java, C, C++ and JavaScript only.
unrecorded-too-long = This program is too long for its run to be recorded.
unrecorded-failed = The run of this program could not be recorded. That is a gap in the recorder, and no fault of the program.
page-run-watch = Watch it run
page-run-over = Skip call
page-run-next-tilt = Next tilt
page-run-line = Line { $n }
page-run-true = the test is true
page-run-false = the test is false
page-run-enters = { $n } is called
page-run-gives = returns { $n }
page-run-prints = prints { $n }
page-run-wrong = The marbles are not where the rules leave them.
page-run-rules = By the rules, after { $n }
page-run-ends = The program ends here.
page-run-crashed = The program ends here with an error.
page-run-cut = The record ends after { $n } steps. The program went on.
page-run-differs = The recorded run printed something else than the program did. That can happen when a program uses random numbers, reads memory that it never set, or reads past the end of an array.
page-run-grid = The program’s grid: { $n }
page-run-input = The board
page-run-variables = Variables
page-run-unknown = Not known: { $n }
page-run-queue = Waiting in { $n } ({ $m })
page-run-calls = Calls under way
page-run-output = Output so far
page-run-written-on = Written on line { $n }
page-run-how = Click a value to go to the line that wrote it, or a line to go to the next time it runs.
page-run-keys = Keys: ← → step, ↓ skip call, Page Down next tilt.

## The exercise

exercise-no-tilts = after each board, write its tilts on a line of their own, such as LDR
exercise-too-many-tilts = more than { $most } tilts
exercise-broken = The rule that is broken
exercise-also-broken = On other boards it also breaks these
exercise-discards = The result of a roll must be kept
exercise-rule-one-line-each = Each tilt gets one line, and nothing else is printed
exercise-hint-one-line-each = A line is four numbers with spaces between them, or win, or lose. Print what you want to look at to standard error.
exercise-rule-coordinates = A line is red’s row and column, then blue’s, counted from 0
exercise-hint-coordinates = Your numbers would be right if they were in another order, or counted from elsewhere. The top left wall is row 0, column 0.
exercise-rule-direction = A marble rolls only the way that the board is tilted
exercise-hint-direction = L and R change only the column, and U and D only the row. L and U make it smaller.
exercise-rule-roll = A marble rolls all the way
exercise-hint-roll = Move each marble cell by cell, for as long as the next cell is free. The cells on which the marbles started are floor.
exercise-rule-wall = A marble stops in front of a wall
exercise-hint-wall = Look at the next cell before you move onto it.
exercise-rule-red-drops = Red drops when it reaches the hole, and that wins
exercise-hint-red-drops = Look for the hole at every cell of the roll, and not only where it ends.
exercise-rule-blue-drops = Blue drops when it reaches the hole, and that loses
exercise-hint-blue-drops = Blue rolls by the same rules as red, and a marble that has dropped is no longer in its way.
exercise-rule-no-drop = Only a marble that reaches the hole drops
exercise-hint-no-drop = Your line says that a marble drops which does not. Check which marble is in the hole, and that no flag is left from an earlier tilt.
exercise-rule-blocked = The marble behind stops behind the one in front
exercise-hint-blocked = They never share a cell or pass each other. Roll the one in front first; or roll both, and step back the one that went farther.
exercise-rule-vacated = A marble rolls onto cells that the other has left
exercise-hint-vacated = Your marble stopped in front of where the other started. Both roll at once, so only where the other comes to rest is in the way.
exercise-rule-both-drop = If both marbles drop, the tilt loses
exercise-hint-both-drop = Finish both rolls before you decide, and then look at blue first.
exercise-rule-stop-at-end = Nothing follows win or lose
exercise-hint-stop-at-end = Leave the loop once a marble has dropped, even if tilts are left.
exercise-rule-go-on = Each tilt starts from where the last one ended
exercise-hint-go-on = Your program gets this tilt right when it is the first. Check what is left from earlier tilts: the marbles’ cells, the letters R and B in the grid, and flags.

## The page

progress-view = solving
view-out-of-memory = { $name }: the search ran out of memory, so there is no solution to show
view-no-browser = cannot start a browser ({ $cause }); open the page yourself

page-title = Marble Escape
page-no-script = This page needs JavaScript.
page-replay-only = This board has more than { $n } positions, too many to carry in a page, so only the replay is offered.
page-play = Play
page-watch = Watch
page-understand = Understand
page-copy = Copy the board
page-copied = Copied
page-play-failing = Play the failing board
page-replay-step = Step { $n } of { $m }
page-step = Step
page-loading = Searching…
page-out-of-budget = This board has too many positions: the search ran out of memory before it found an answer.
page-too-many = This board has more than { $n } positions, too many to step through.
page-board = The board

page-tilts-made = Tilts made
page-tilts-needed = Fewest still needed
page-left = Tilt left
page-rightwards = Tilt right
page-up = Tilt up
page-down = Tilt down
page-undo = Undo
page-restart = Restart
page-hint = Hint
page-show = Show
page-hide = Hide
page-rescue = Back to winnable
page-how-to-play = Tilt with the arrow keys, the buttons, or a drag across the board.
page-how-to-swipe = Swipe across the board, or tap the arrows.
page-goal = Drop red (R) into the hole, and keep blue (B) out of it.
page-goal-reds = Drop every red (R) into a hole, and keep blue (B) out.
page-goal-no-blue = Leave no red (R) on the board: drop it into a hole.
page-restarted = Back at the start. Undo brings your game back.
page-nothing-moves = Nothing can roll that way.
page-hinted = Tilt { $n } to stay on a shortest path.
page-won-best = Red escaped, in the fewest tilts possible!
page-won = Red escaped! It can be done in { $n }.
page-lost = Blue dropped, so this game is lost. Undo to try another way.
page-lost-both = Blue dropped in the same tilt, so this game is lost. Red dropping first does not count.
page-dead-end = This position can no longer be won.
page-unsolvable = No sequence of tilts wins on this board.

page-solution = The shortest solution
page-step-of = Tilts made: { $n } of { $m }
page-how-to-step = The left and right arrow keys step too.
page-first = Start
page-back = Back
page-next = Next
page-next-tilt = Next line
page-next-position = Next position
page-next-layer = Next layer
page-last = End
page-auto = Run
page-pause = Pause

page-idea = Walls never move, so all that changes is where the marbles are. Call that a position: red’s cell and blue’s cell, together. Each small board is one position, and each tilt is a step to another. The puzzle is a maze whose rooms are positions, not cells.
page-coordinates = Reading the coordinates
page-coordinates-how = R({ $n },{ $m }) means that red is in row { $n }, column { $m }. Rows count down and columns count right, both from 0 at the top left wall, as in board[row][col].
page-twins = Same red cell, different positions
page-twins-why = #{ $n } and #{ $m } have red on the same cell, and blue elsewhere. A search that remembers red’s cell alone takes #{ $m } for seen, and drops it.
page-twins-on-path = The shortest solution goes through #{ $n }.
page-twin-found = Red is where it is in #{ $n }, but blue is not.
page-examined = Positions examined on this board
page-breadth = Breadth-first search
page-backtrack = Backtracking
page-unpruned = Backtracking, unpruned
page-gave-up = gave up at { $n }
page-queue = Queue
page-queue-empty = empty
page-queue-more = and { $n } more
page-code =
    queue = [start]; seen = {"{"}start{"}"}
    while queue is not empty:
      here = queue.take_first()
      for next in four tilts of here:
        if blue drops: continue
        if red drops: return tilts
        if next in seen: continue
        seen.add(next); queue.add(next)
    return no solution
page-breadth-start = Only the start is in the queue. The search takes the nearest positions first, and never one twice.
page-breadth-take = #{ $n } is first in the queue. It is taken out, to be tilted all four ways.
page-breadth-new = { $n } leads to a new position, #{ $m }. It joins the back of the queue.
page-breadth-seen = { $n } leads to #{ $m }, already seen. No later way there is shorter, so it is dropped.
page-breadth-still = { $n } moves nothing, so this is #{ $m } again: already seen.
page-breadth-lost = { $n } drops blue. Only this tilt is lost; the search goes on.
page-breadth-step = That was the last of its layer, so nothing wins by tilt { $n }. Positions in the next layer: { $m }.
page-breadth-won = Tilt { $n } wins. Every earlier layer was tried in full and had no win, so this first win is the shortest.
page-winning-path = The winning path
page-breadth-exhausted = The queue is empty. Every position that can be reached was tried, so there is no solution.
page-start = Start
page-layer = Tilts from the start: { $n }
page-waiting = in the queue
page-chip-new = new: #{ $n }
page-chip-seen = seen: #{ $n }
page-chip-still = no change
page-chip-lost = blue drops
page-chip-won = red escapes

page-backtrack-how = Follows one line of play for up to { $n } tilts, then backs up and tries another. It skips tilts that repeat or reverse the last, and circles.
page-examined-so-far = Examined
page-repeats = Of those, repeats
page-best = Best win
page-line = The current line of play
page-backtrack-start = It starts from the same position.
page-backtrack-deeper = One tilt deeper.
page-backtrack-back = It backed up and took another turn.
page-backtrack-repeat = It has been here before, but has forgotten.
page-backtrack-won = A win on tilt { $n }. A shorter one may lie down another line, so it cannot stop yet.
page-backtrack-done = Every line is tried. Only now is { $n } known to be the fewest.
page-backtrack-none = Every line is tried, and none wins within { $n } tilts.
page-backtrack-cut = The search goes on, but this page holds only its beginning.

## The problems

statement-story = A toy is a flat, walled board, N cells high and M cells wide. On it lie a red marble and a blue one, and it has one hole. You cannot touch the marbles: you can only tilt the board, and you want the red one out through the hole.
statement-rules =
    A tilt goes left, right, up or down. Both marbles roll that way at once, and the tilt ends when neither can move.
    A marble stops in front of a wall, or of the other marble once that has stopped. Two marbles never share a cell.
    A marble that reaches the hole drops at once, and is no longer in the way.
    You win when red drops and blue does not. If blue drops you lose, even if red dropped earlier in the same tilt.
statement-input =
    The first line has N and M (3 ≤ N, M ≤ 10). Then come N lines of M characters: # is a wall, . is empty, the letter O is the hole, R is the red marble and B is the blue one.
    Every cell of the border is a wall. There is exactly one each of O, R and B.
statement-tilt = Marble Escape: the tilt alone
statement-tilt-task = There is no search yet. Make the tilts that you are given, and say where the marbles are after each.
statement-tilt-input = The last line has 1 to 100 tilts with no spaces: L for left, R for right, U for up and D for down.
statement-tilt-output = After each tilt, print a line with red’s row and column and then blue’s, counted from 0 at the top left. If blue drops, print lose in its place, and if only red drops, win; then stop.
statement-13459 = Marble Escape: can it be done?
statement-13459-task = Find out whether you can win in at most 10 tilts.
statement-13459-output = Print 1 if you can, and 0 if you cannot.
statement-13460 = Marble Escape: the fewest tilts
statement-13460-task = Find the fewest tilts that win, if 10 are enough.
statement-13460-output = Print the fewest tilts, or -1 if you cannot win in at most 10.
statement-15644 = Marble Escape: the way out
statement-15644-task = Find the fewest tilts that win, if 10 are enough, and which tilts they are.
statement-15644-output = Print the fewest tilts, and on the next line the tilts in order, with no spaces: L for left, R for right, U for up and D for down. Any shortest way is accepted. If you cannot win in at most 10, print only -1.
statement-15653 = Marble Escape: no limit
statement-15653-task = Find the fewest tilts that win. There is no limit on their number.
statement-15653-output = Print the fewest tilts, or -1 if you cannot win at all.
page-input = Input
page-output = Output

## The site

link-newer = This link was made by a newer version of the site. Reload the page, or ask for the board as text.
link-cut-short = This link is damaged: its end is missing. Copy the whole link again.
link-changed = This link is damaged: some of its characters were changed. Copy the link again, with nothing added.
site-unknown-link = This link is damaged, or leads to no page of this site.
site-judge = Judge
site-problem = Problem
site-levels = Levels
site-boards = Boards
site-other-language = 한국어
site-licences = Licences
site-origin = The problems come from Baekjoon 13459, 13460, 15644 and 15653. Codetree’s “2개의 사탕” has the input and output of 13460. The wording and the samples are our own.
site-task-whole = The rules and samples
site-task-understand = See how the search works
site-after-exercise = From the exercise to this problem
site-after-exercise-list =
    Keep the reading of the board, and your tilt.
    Take out the reading of the line of tilts, and the loop that prints win or lose.
    Write a search in their place: from the start, try all four tilts, and then all four from each new position.
site-still-the-exercise = This is still your program for the exercise. This problem has no line of tilts to read, and needs a search.
site-failed = Something went wrong on our side, not in your code: { $n }
site-not-saved = This browser did not let the page save, so a reload will lose what you wrote.
site-pitch = Passes the samples, and still wrong?
site-pitch-how = Get a small board that your solution fails on, and then hints, one at a time.
site-way-example = Try it on a wrong solution
site-way-example-how = It shows a nearly whole solution.
site-way-paste = Paste my own
site-way-paste-how = Python, Java, C, C++ or JavaScript
site-way-exercise = Start from nothing
site-way-exercise-how = Write the tilt first, and the search later.
site-numbers = The numbers are Baekjoon’s. For Codetree’s “2개의 사탕”, choose 13460.
site-pitch-private = Your code runs in this browser and is sent nowhere.
site-differences = Where a browser’s verdict can differ
site-differences-list =
    Time: programs run more slowly here, and Python is CPython, not PyPy.
    Stack: recursion cannot go as deep as on an online judge. It gets a few thousand calls at most, and far fewer in Safari.
    Java: there are no threads and no reflection, and a HashMap may be gone through in another order.
    C++: there are no exceptions, and long has 32 bits.
    C and C++: an index outside an array seldom crashes here, and may give other values than elsewhere.
site-language = Language
site-editor = Your code
site-placeholder = Paste your code here, or drop its file.
site-open = Open
site-example = Wrong example
site-run = Run
site-submit = Judge
site-starter = Starter
site-exercise = Tilt
site-example-warning = That is nearly a whole solution. If you want to see it all the same, press the button again.
site-run-boards = Boards to run on
site-add-to-run = Put it in Run
site-tell-cause = What is wrong?
site-tell-line = Where is it?
site-tell-edit = Show the edit
site-elsewhere = Still stuck?
site-ask-how = Take a question to a chat assistant or a friend. It has the rules, the failing board and your whole code in it.
site-ask = Copy as a question
site-ask-show = Read the question
site-answer-how = Then paste the whole answer here, to learn whether it is right and which of its changes you need. The editor stays as it is.
site-answer = Check an answer
site-tell-all = Always show everything
site-next-task = Next: { $n }
site-stop = Stop
site-empty = The editor is empty. Paste your code, or try our wrong solution.
site-too-long = That is more than { $n } MiB, too much for a program.
site-replaced = The editor’s text was replaced. What it held is kept.
site-restore = Bring back my code
site-old-browser = This browser cannot run { $n }, which needs Chrome 119, Firefox 120, Safari 18.2 or later. Update it, or with the command on your computer, run:
site-no-runtime = This site does not run { $n }. With the command on your computer, run:
site-downloading = Fetching the runtime, this once: { $n } of { $m } MB
site-download-failed = Part of the site could not be fetched. The site may have been updated, or the connection may be down. Reload the page.
site-reload = Reload
site-start-failed = The runtime did not start in this browser ({ $n }). Close other tabs and judge again, or try another browser.
site-found-first = The larger board that was found first
site-starting = Starting…
site-stopping = Stopping…
site-stopped = Stopped.
site-stale = This report is about the code before your edits. Judge again to bring it up to date.
site-stale-run = This is what the code printed before your edits. Run it again to bring it up to date.
site-stale-watch = This is the run of the code before your edits. Watch it again to bring it up to date.
site-outdated = It has finished, but the code, the language or the problem changed meanwhile, so the result is not shown. Start it again.
site-tab-judge = Report
site-tab-run = Output of Run
site-watch-soon = The run opens when judging ends. Press Stop to see it now.
site-tab-watch = Step by step
site-earlier = Earlier code…
site-line-count = { $n } lines
site-get-command = Install marbles on your computer
site-command-why = The command also judges Rust and Go, and has none of a browser’s limits. It is built once, in a few minutes.
site-command-rust = 1. Install Rust
site-command-rust-how = That is for Windows: let it add the Visual Studio build tools, and then open a new terminal. For other systems:
site-command-source = 2. Download the source
site-command-install = 3. In the folder where it was saved, run
site-command-judge = 4. Judge your file
site-progress-not-saved = This browser did not let the page save, so this win will be forgotten.
site-find-fix = Look for a fix
site-apply-fix = Put the fix in the editor
site-fix-clashes = You have since edited the lines that the fix changes, or those next to them, so it was not put in. Make the change yourself, or judge again.
site-rules = The rules
site-sample = Sample { $n }
site-play-sample = Play
site-judge-this = Judge my solution
site-level = Level { $n }
site-level-of = { $n } tilts
site-level-goal = It can be done in { $n } tilts.
site-all-levels = All levels
site-levels-how = From two tilts up to the hardest boards known. The last ten hold the records for their sizes. ✓ is a win, and ★ a win in the fewest tilts.
site-next-level = Next board
site-paste = Paste a board
site-draw = Or draw one
site-draw-keys = Arrow keys move, and Space draws.
site-clear = Clear
site-redo = Redo
site-paste-cut = Only the first { $n } boards are shown.
site-paste-more-errors = More boards that cannot be read: { $n }.
site-which-board = Board
site-rows = Rows
site-cols = Columns
site-wall = Wall
site-floor = Erase
site-red = Red
site-blue = Blue
site-hole = Hole
site-several = Allow several marbles and holes
site-tilts = Tilts
site-random = Make a random board
site-play-board = Play it
site-edit-board = Edit this board
site-copy-link = Copy its link
site-search-own = To search a board of your own, draw or paste it under Boards.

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
help-time-limit = Seconds for one board (default: 2; Java 5; Python and JavaScript 8)
help-memory-limit = Memory for one board (default: 512; Java, Python and JavaScript 1024)

help-solve = Find the fewest tilts that win
help-solve-problem = Print exactly the output of problem 13459, 13460, 15644 or 15653
help-solve-json = Print one line of JSON for each board
help-solve-limit = Allow at most N tilts
help-solve-method = Breadth-first search, or backtracking, which needs a limit
help-solve-steps = Draw the board after each tilt
help-solve-stats = Tell how many positions were examined, on standard error
help-solve-max-memory = The search's memory budget, in MiB

help-judge = Find a small board that your program gets wrong, and why
help-judge-examples =
    marbles judge Main.java --problem 13460
    marbles judge --problem 15644 -- ./my-solver
help-judge-source = Your source file (C, C++, Java, Python, JavaScript, Rust or Go), a Markdown post or a notebook; - means standard input
help-language = The source's language, where its extension does not tell
help-block = Which block of a post or a notebook to judge, where several could be the program
help-judge-command = Or, after --, the command that runs your program
help-judge-board = Try the boards in this file first
help-judge-seconds = How long to hunt with fresh boards after the suite (default: until 600 have passed, or 5 seconds)
help-judge-seed = The seed of the hunt
help-judge-json = Print the result as one JSON object
help-judge-fix = Search longer, and show the edit for each fault. Your file is not changed
help-judge-ask = In place of the report, print a question in Markdown to take to a chat assistant or a friend. It holds your code
help-judge-fix-from = Judge the program in this file or chat answer (- is standard input), and keep only the changes that yours needs. This runs that program with your rights and no sandbox
help-judge-save = Write the failing board to this file
help-judge-html = Write a page for the failing board and the run on it, or for an accepted program’s search
help-judge-problem = The problem: 13459, 13460, 15644, 15653, or tilt for the exercise
help-judge-tell = How much to tell: board, cause, line or all
help-run = Run your program on your own boards, and show all that it prints
help-run-examples = marbles run Main.java boards/first.txt
help-run-program = Your source file, as for judge
help-run-boards = Files with boards; with none, or with -, standard input is read
help-run-problem = The problem: 13459, 13460, 15644, 15653, or tilt for the exercise
help-run-json = Print one line of JSON for each board
help-run-trace = Show each run line by line, with its values
help-run-html = Write a page on which to step through the runs on the first 10 boards
help-grade = Grade a class. This runs other people’s code with no sandbox
help-grade-examples = marbles grade submissions --problem 13460 --out grades
help-grade-paths = Files, folders and zip archives: one a student, or a class as Canvas or Moodle gives it
help-grade-layout = Who is a student: files (each file), folders (each folder), sections (each entry of each folder), canvas or moodle. It is needed only where that is in doubt
help-grade-out = Write grades.xlsx, grades.csv, an index page and each student’s page into this folder
help-grade-max-seconds = Stop each student’s grading after this long, and give a range for the tests that were not run
help-grade-tell = How much the students’ pages tell: board, cause, line or all
help-grade-json = Print one line of JSON for each student

help-export = Write the tests as files for an online judge
help-export-format = 001-NAME.in and .out, 1.in and 1.out, or a whole package for Kattis and DOMjudge
help-export-force = Replace an earlier export, and overwrite files of the same names
help-export-dir = The folder to write to
help-export-board = Add the boards in this file, with their answers
help-check = Check one output, as a checker for an online judge
help-check-input = The test's input
help-check-output = The output to check
help-check-answer = The test's stored answer, which is checked too
help-check-report = Write the result into this file too, as testlib’s checkers do

help-view = Make a page on which to play a board and watch the search
help-view-file = A file with one board; - means standard input
help-view-output = Write the page to this file, and open no browser; - is standard output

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
