# English messages, in Fluent syntax. ko.ftl has the same keys and arguments.

## Errors and notes

error = error
fix = fix
note = note: { $note }
place = line { $line }, column { $column }
cannot-read = cannot read the file: { $cause }
special-file = it is a pipe or a device, not an ordinary file
cannot-write = cannot write { $path }: { $cause }
cannot-print = cannot write the output: { $cause }
too-large = the input is larger than the limit of { $limit } MiB
too-large-fix = split it, or check that it is the file you meant
not-text = this is not a text file
not-text-fix = save it as plain text, in UTF-8
other-game = this is a { $found } scenario, but --game asks for { $asked }
other-game-fix = leave out --game
several-cases = the file holds { $count } cases, and one is needed
no-such-case = there is no case { $number }: the file holds { $count }
pick-case = pick one with --case N, from 1 to { $count }
in-case = case { $number }: { $note }
reading-keyboard = reading from the keyboard; paste a case, then press Ctrl+D (Ctrl+Z and Enter on Windows)
never-ends = the run never ends: by second { $second } it repeats itself, so it has no answer
never-ends-fix = put something in the snake's way, or set edges = "wall"
no-desktop = this build has no window, as it was made without the `desktop` feature
use-solve = `finfang solve FILE` and `finfang trace FILE` need no window

## Faults in both formats

bad-number = this number is out of range
number-range = give a whole number from { $least } to { $most }
row-too-long = this row has more than { $limit } cells
side-fix = a board has 1 to { $limit } cells a side
second-shark = the board has a second shark
no-shark = the board has no shark
turn-letter = `{ $letter }` is not a turn
turn-letter-fix = write L for left, and D (or R) for right
turn-order = the turn at second { $second } does not come after second { $previous }
turn-order-fix = times count from the start: the first is at least 1, and each is later than the last

## Faults in judge text

no-case = no case was found: no line holds only numbers
no-case-fix = give the judge's input, starting with N on a line of its own, or a scenario with a `game =` line
ambiguous = the file is ambiguous: it reads both as shark and as snake
ambiguous-fix = choose with --game shark or --game snake
mixed-games = this case is of the other puzzle
mixed-games-fix = keep shark cases and snake cases in separate files
reef-is-not-judged = a reef has no judge text
ends-early = the text ends too soon: expected { $wanted }
found-numbers = expected { $wanted }, but found { $count } { $count ->
        [one] number
       *[other] numbers
    }
found-turn = expected { $wanted }, but found a turn
wanted-side = the board's side N
wanted-side-fix = start each case with N on a line of its own
wanted-row = row { $row }, with { $side } numbers
rows-fix = N is { $side }, so give { $side } rows of { $side } numbers, or correct N
wanted-apple-count = the number of apples K
wanted-apple = apple { $number } of { $count }, as `row column`
apples-fix = after N, give K on its own line and then exactly K lines `row column`
wanted-turn-count = the number of turns L
wanted-turn = turn { $number } of { $count }, such as `3 D`
turns-fix = after the apples, give L on its own line and then exactly L lines such as `3 D`
bad-side = a board cannot have side { $side }
extra-row = this row is one too many for N = { $side }
extra-apple = this apple is one too many for K = { $count }
extra-turn = this turn is one too many for L = { $count }
one-nine-fix = mark the shark with exactly one 9
apple-off-board = the apple at ({ $row }, { $column }) is off the board
apple-off-board-fix = rows and columns count from 1 to { $side }
apple-on-start = an apple lies at (1, 1), where the snake starts
apple-repeated = the apple at { $at } is repeated
move-apple-fix = move it, or remove it and lower K
stray-answer = this reads as an answer, but no case before it lacks one
stray-answer-fix = note at most one answer, beneath its case; to make this a remark, drop the `:`, `=` or arrow
wrong-count = this reads as a count of { $count } cases, but the file holds { $found }
wrong-count-fix = correct the count, or remove the line
too-many-cases = the file holds more than the limit of { $limit } cases
half-commented = this case is partly commented out
half-commented-fix = put a comment marker before all its lines, or before none
too-many-numbers = the file holds more numbers than the limit of { $limit } cases allows
answers-fix = if these numbers are answers, put one beneath each case, or { $count } together above or beneath all the cases
skipped-numbers = skipped the numbers at line { $line }, which are not a case and not the answer to one
skipped-commented = skipped the case at line { $line }, as it is commented out and other cases are not
skipped-more = skipped { $count } more groups of numbers
skipped-wrapped = skipped the numbers in comments, strings and markup, which do not fit the cases
skipped-wrapped-error = skipped the numbers in comments, strings and markup. With them, line { $line } cannot be read: { $problem }
skipped-judge-text = skipped the judge text beside the scenarios; move it to a file of its own
skipped-remark = line { $line }, `{ $remark }`, was skipped as a remark; if it is data, leave only its numbers
unspaced-rows = if these are the rows of a shark's board, put spaces between the cells

## The judge's limits

outside-limits = outside the judge's limits: { $breaches }
breach = { $what } is { $found } (allowed: { $least } to { $most })
breach-fish = the largest fish
inexpressible = judge text cannot express { $things }
lacks-reef = a shark and a snake on one board
lacks-rectangle = a board that is not square ({ $rows } × { $columns })
lacks-rocks = rocks
lacks-nine = a fish of size 9
lacks-start = a snake that does not start at (1, 1) heading right
lacks-body = a snake that starts longer than one cell
lacks-rule = a changed `{ $rule }` rule
left-out = judge text has no place for these, which do not change the run: { $keys }
export-results = Save results (CSV)
learner-name = Your name, for the teacher. You can leave it empty.

## Faults in scenario files

bad-toml = this is not valid TOML: { $cause }
bad-toml-fix = write each entry as key = value, with words in "quotes" and the board between two """ marks
too-many-tokens = the file has more than the limit of { $limit } keys, values, signs and lines
too-many-tokens-fix = remove blank lines and comments, and write each turn plainly, as [3, "D"]. Such turns and the board do not count
newer-version = the file has version { $found }, and this release reads up to version { $known }
newer-version-fix = update Fin & Fang
code-damaged = this share code is damaged or cut short
code-damaged-fix = copy the whole code or link again
code-newer = this share code was made by a newer release
code-too-large = this share code is too large to open
code-too-large-fix = ask for the board as a file
too-large-to-share = this board or game is too large for a share code
too-large-to-share-fix = save it, and pass on the file
unknown-key = unknown key `{ $key }`
did-you-mean = did you mean `{ $key }`?
belongs-on-top = move `{ $key }` up, above the first table
belongs-under = put `{ $key }` in the table `{ $table }`
repeated-key = the key `{ $key }` is given twice
missing-key = the key `{ $key }` is missing
remove-it = remove one of the two
add-game = add a line game = "shark", "snake" or "reef"
add-board = draw the board a row to a line, between board = """ and """
add-shark = put an S on one cell
add-snake = put one of > < ^ v on one cell
bad-value = `{ $key }` cannot have this value
want-version = write version = { $version }
want-string = give text in "quotes"
want-one-of = give one of { $words }
want-value = write it as { $key } = value
want-table = write [{ $key }] on a line of its own, with its keys beneath
want-turns = give pairs such as turns = [[3, "D"], [5, "L"]]
want-arrows = give only the arrows > < ^ v
want-flag = give true or false, with no quotes
known-names = choose from { $names }
curly-quote = { $mark } is a curly quote, which TOML does not take
curly-quote-fix = type a straight " in its place, and turn off smart quotes in your editor
empty-file = there is nothing in it: the file or input is empty
empty-file-fix = check that you saved it, and that it is the one you meant
body-misfit = arrow { $number } of `body` { $problem }
body-ahead = points the way that the head faces
body-off-board = leads off the board
body-crosses = leads back onto the snake at { $at }
body-blocked = leads onto the `{ $piece }` at { $at }
body-fix = give the way from the head to the tail, one arrow for each further segment
idle-setting = `{ $key }` has no effect on this board: { $reason }
idle-game = it is a rule of these games: { $games }
idle-no-apple = there is no apple
idle-no-fish = there is no fish
idle-chase = a shark that chases the head eats no fish
idle-seed = it only decides where apples respawn, and none do
file-disagrees = The run is not as the file states: { $faults }
not-in-game = `{ $thing }` has no place in a { $game } game
not-in-game-fix = remove it, or change `game`
second-snake = the board has a second snake
no-snake = the board has no snake
too-many-rows = the board has more than { $limit } rows
row-length = this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but the first has { $wanted }
row-length-fix = give every row the same number of cells, with spaces between numbers
empty-board = the board is empty
unknown-cell = `{ $cell }` is not a cell
unknown-cell-fix = use . for water, # for rock, a number for a fish, S for the shark, a for an apple and > < ^ v for the snake

## A run

direction-up = up
direction-left = left
direction-right = right
direction-down = down
ending-no-prey = No edible fish is in reach
ending-hit-edge = The snake hit the edge of the board
ending-hit-rock = The snake hit a rock
ending-hit-body = The snake hit its own body
ending-hit-tail = The snake hit its own tail
ending-hit-shark = The snake hit the shark
ending-bitten = The shark bit the snake
ending-starved = The shark starved, and the reef is saved
ending-fish-lost = Too few fish are left
ending-cleared = Every apple is eaten
ending-board-full = The snake fills the board
ending-endless = The run repeats itself and never ends
ending-exhausted = The shark swam too far without a meal
ending-out-of-time = Time ran out
event-ate-fish = The shark ate the fish of size { $size } at { $at }
event-grew = The shark grew to size { $size }
event-starving = The shark has had no target for { $seconds } s
event-ate-apple = The snake ate the apple at { $at }
event-apple-landed = A new apple landed at { $at }
event-turned = The snake turned and now heads { $heading }
trace-second = second { $second }: { $creatures }
trace-shark = shark at { $at }, size { $size }, eaten { $eaten }
trace-snake = head at { $at }, length { $length }, heading { $heading }
trace-answer = answer: { $answer }

## verify and par

verifying = Verifying
case-of-file = { $file }, case { $number }
verify-failed = FAILED { $name }: { $faults }
verify-no-answer = skipped { $name }: it states no answer
verify-unrelated = skipped { $name }: it does not read as a puzzle; name the file to see why
verify-link-above = skipped { $name }: it links to a folder that it lies in
verify-skipped-link = skipped { $name }: { $problem }
dangling-link = it links to { $target }, which does not exist
stated-at = (stated at line { $line })
stated-in = (stated in { $file }, line { $line })
verify-count = { $passed } passed, { $failed } failed
verify-not-run = { $name } was not run. This only compares the answers written in it with the right ones. To test the program, use: finfang check { $name }
verify-unreadable = { $count } unreadable
verify-skipped = { $count } skipped
nothing-to-verify = found nothing to check
nothing-to-verify-fix = give scenarios with an [expect] table, judge text with answers beneath, or NAME.in beside NAME.out
differs = { $what }: expected { $wanted }, got { $got }
out-not-number = `{ $word }` is not an answer
out-count = the number of answers is { $answers }, and the number of cases { $cases }
out-fix = a file of answers holds one number for each case, and nothing else
solution-loses = the solution loses in second { $second } ({ $ending })
solution-too-long = the solution has moves left after its win in second { $second }
solution-too-short = the solution ends before the level is won
solution-illegal = move { $second } of the solution is not allowed
par-report =
    BFS shark: { $greedy } s
    Best:      { $best } s ({ $standing })
    Route:     { $route }
par-proven = proven
par-unproven = the best found; no proof is tried past { $fish } edible fish
par-snake-report =
    Best:  { $best } s ({ $standing })
    Route: { $route }
par-searching = Searching
progress-reading = Reading
progress-writing = Writing
progress-second = Playing second
par-over-budget = the best found; a proof is past the search's budget
par-no-win = This board cannot be won.
par-unknown = It is not known whether this board can be won: no win was found within the search's budget.
autopilot-playing = Playing
autopilot-needs-snake = the autopilot plays only snake boards of up to { $limit } cells a side
autopilot-needs-snake-fix = give such a board, or leave out the file to play on an empty one
autopilot-spread = { $mean } on average, from { $least } to { $most }
autopilot-summary =
    Games:  { $games }, of which { $won } won and { $lost } lost
    Steps:  { $steps }
    Length: { $length }
    Time:   { $seconds } s a game

## check

stage-name = Comparing with known mistakes
stage-follow = Following your program
stage-build = Getting the program ready
check-usage = write `finfang check sol.py`, `finfang check shark sol.py` or `finfang check snake -- ./a.out`
check-no-program = there is no program to check
check-two-programs = give a source file or a command after `--`, but not both
check-no-such-puzzle = `{ $name }` is no puzzle: those are shark (16236) and snake (3190)
unknown-language = cannot tell the language of { $name }
no-program-in = { $name } holds no program that reads a case and prints an answer, in a language that can be checked
no-program-pasted = the pasted text is no program that reads a case and prints an answer in Python, Java, JavaScript, C, C++ or Rust
bad-notebook = this is not a notebook that can be read: { $cause }
unknown-language-fix = give a .py, .js, .java, .c, .cpp or .rs file, or a .ipynb, .md or .txt file with such a program in it. For any other program, put its command after `--`, as in `finfang check shark -- ./a.out`
no-toolchain = { $language } is not installed, or is not on the PATH (tried: { $tried })
install-python = install Python 3.7 or later from python.org, and open a new terminal
install-node = install Node.js from nodejs.org, and open a new terminal
install-java = install a JDK, which has javac as well as java, and open a new terminal
install-c = install GCC or Clang (on Windows, MinGW-w64), or build the program yourself and give its command after `--`
install-rust = install Rust from rustup.rs, and open a new terminal
does-not-compile =
    { $name } has a syntax or compile error, so no case was run:
    { $errors }
compiler-failed = the compiler for { $language } did not finish
toolchain-broken =
    the tools for { $language } on this computer cannot build even an empty program, so no case was run:
    { $errors }
scratch-failed = the program could not be run in a scratch folder: { $cause }
scratch-failed-fix = check that the system's temporary folder has room and may hold programs, or name another with TMPDIR (on Windows, TMP)
sandbox-failed = the program could not be run in this browser: { $cause }
sandbox-lacks = This page lacks something that the judge has: { $name }
sandbox-stack = A browser's stack is shallower than the judge's, and the program's recursion does not fit in it.
sandbox-cannot-run =
    This page cannot run your program, which may well be right.
    { $cause }
solved-case = { $game }: the answer is { $answer }. { $ending }.
change-input-file = Read standard input, and not { $name }. The case was put in that file here, but the judge has no such file.
change-line-ends = Split the input at "\n", and not at "\r\n". It had Windows line ends here, but does not on the judge.
change-package = Remove the `package` line.
change-class = Rename the class { $name } to Main.
change-header = Remove the line that includes { $name }, which the judge does not have.
change-void-main = Write `int main` in place of `void main`, and `return 0;` in place of any `return;` in it.
change-name = Write `{ $usual }` in place of `{ $name }`, which only Windows has.
change-remove-call = Remove the calls of `{ $name }`, which only Windows has.
change-include = Add `#include <{ $name }>`.
change-clash = Rename your `{ $name }`, as the standard library has that name too.
stage-find = Looking for a counterexample
stage-shrink = Shrinking the case
puzzle-shark = Baby Shark (16236)
puzzle-snake = Snake (3190)
puzzle-unknown = it is not clear which puzzle the program is for, as it fails the easy cases of both
puzzle-tried = On a case of { $puzzle }: { $reply }
puzzle-unknown-fix = name the puzzle first, as in `finfang check shark sol.py` or `finfang check snake sol.py`
    .web = choose the puzzle above, and check again
other-puzzle = this program solves { $puzzle }, not { $asked }
other-puzzle-fix = give `{ $name }` as the puzzle
    .web = choose that puzzle above, and check again
check-no-counterexample = No counterexample in { $cases } cases of { $puzzle }.
check-refused = The judge would refuse this program as it stands, though there is no counterexample in { $cases } cases of { $puzzle }.
check-risky = No counterexample in { $cases } cases of { $puzzle }, but the program goes outside an array, and so may fail on the judge.
verdict-wrong-answer = Wrong answer: your program prints { $number } where { $answer } is right.
verdict-no-answer = Wrong answer: your program prints no whole number where { $answer } is right.
verdict-noisy = Wrong answer: your program prints more than the answer.
verdict-crash = Crash: your program stops with an error.
verdict-timeout = Time-out: your program does not finish in time.
verdict-flooded = Too much output: your program goes on printing, and does not finish.
verdict-memory = Too much memory: your program takes more than the judge gives.
verdict-flaky = Your program is flaky: run alone on one case, it did two different things.
verdict-and-changes = { $verdict } The judge would also refuse it for the reasons below.
check-flaky = Look for a variable or an array that is never given a first value, an index out of range, or a choice that rests on the order of a set or on chance.
check-case = The case:
check-case-below = The case has { $lines } lines, and is at the end.
check-own-case = It fails { $name }. The case here is that one, or a smaller one with the same kind of failure.
check-own-cases = Cases of { $puzzle } from --tests, which go first: { $count }.
check-stopped-early = Shrinking stopped early, so a smaller case may fail too.
check-took-block = The file has several programs. The one that was checked starts at line { $line }.
check-took-cell = The notebook has several programs. The one that was checked starts in cell { $cell }.
checking-files = Checking
row-passed = pass
row-to-change = edit
row-failed = FAIL
row-not-run = skip
row-changes = the answers are right, but the judge needs changes ({ $changes })
row-cases = { $cases } cases of { $puzzle }
class-summary = Files: { $files }. Passed: { $passed }. Failed: { $failed }. Could not be run: { $not_run }.
class-to-change = Of those that passed, the judge would refuse { $count } as they stand.
class-mistakes = How many made each mistake:
class-unnamed = no known mistake
class-empty = there is no program to check in { $name }
class-no-program = { $name } holds no program, and is left out
class-watch = --watch shows the mistake of one program, so give one file
csv-would-replace = { $name } is not a .csv file, so it is not replaced with the results
csv-would-replace-fix = give the name for the results right after --csv, as in `--csv results.csv`
tests-left-out = { $name } is left out, as the judge would never give it: { $reasons }
tests-none = there is no case that the judge could give in { $name }
check-clashed = One case failed beside other runs and passed alone, so the rest ran one at a time. The runs may share a file. With --jobs 1 they never run side by side.
check-excused = Cases that could not be run here, through no fault of your program: { $count }. { $cause }
check-flooded = Your program printed far too much, and was stopped.
check-out-of-memory = Your program took over 1 GiB of memory, and was stopped. Look for a queue or a list that grows without end.
    .web = Your program ran out of memory. Look for a queue or a list that grows without end.
check-over-memory = Your program took at least { $used } MB of memory, and the judge gives { $allowed } MB. Look for an array that is larger than it needs to be.
check-endless = That is most likely an endless loop, and not slowness: this case takes very little work.
check-two-mistakes = There are two mistakes. Only the two together explain every answer.
check-judge-misses = The judge has accepted a program with this mistake, so its own cases may miss it.
check-unnamed = No known mistake matches.
check-never-answered = It passed no case, not even the easiest.
check-right-run = The right run:
check-features = What is special about this case:
check-changes = Before you submit, the judge needs these changes:
check-commands =
    To watch the case, or to print it second by second:
    { "  " }{ $watch }
    { "  " }{ $trace }
change-debug-lines = Remove the debugging lines. Only the last line was judged here, but the judge reads all of the output.
change-label = Print the answer alone, with no label and nothing after it. It was picked out of the output here, but the judge reads all of the output.
change-buried = Check again once the debugging output is gone. There was so much of it that some large cases could not be judged: { $count }.
change-leading-blanks = Print no blank or empty line before the answer. The judge may call that a presentation error.
run-line = second { $second }: { $events }
run-turned = At { $at } the snake turned, and now heads { $heading }
run-crashed = { $ending }, from { $at }
run-left-out = … { $count } more lines …
feature-tie = After second { $second }, { $count } fish are equally near, and the one at { $at } wins.
feature-detour = The way to { $at } goes round larger fish.
feature-equal = The shark swims through a fish of its own size, at { $at }.
feature-long-swim = The fish at { $at } is { $steps } steps away.
feature-walled-off = The fish at { $at } is edible, but cannot be reached.
feature-growth = The shark grows to size { $size }.
feature-no-meal = The shark can eat nothing, so the answer is 0.
feature-edge-fish = The fish at { $at } is on the edge of the board.
feature-edge-up = The snake leaves by the top edge.
feature-edge-left = The snake leaves by the left edge.
feature-edge-right = The snake leaves by the right edge.
feature-edge-down = The snake leaves by the bottom edge.
feature-tail = The head enters the cell of the tail, which has not left it yet.
feature-body = The snake runs into its own body.
feature-revisit = The snake comes back to { $at }, where it has already eaten the apple.
feature-quick-turns = It turns twice in a row, after seconds { $first } and { $second }.
feature-long-game = The game lasts { $seconds } seconds.
feature-unmade-turn = The game is over before the turn of second { $second }.
feature-outlives-turns = The snake goes on after its last turn.
hint-debug-lines = There is more than the answer in the output. Remove the debugging lines, or print them to standard error.
hint-answer-last = The last line of the output is not the answer alone. Remove the debugging lines, and print the number with nothing around it.
hint-no-library = The program needs a library that is not there. The judge has only the language's own.
hint-same-answer = The program gave the same answer to every case. Check that it reads standard input, and not a case that is written into it, and that it prints the time that it has added up.
cannot-run = cannot run `{ $name }`: { $cause }
run-source-fix = name the interpreter too, as in `-- python3 solution.py`, or compile the program first
run-local-fix = for a program in this folder, write ./{ $name }
run-quoted-fix = there is no shell, so give the command and each argument as a word of its own, without quotes around them all
run-missing-fix = the command was not found: check its spelling, and that it is installed and on the PATH
check-expected = Right answer: { $answer }
check-printed = Your program: { $output }
check-printed-nothing = Your program printed nothing.
check-printed-lines = Your program's output ends:
check-crashed = Your program crashed ({ $status }).
check-crashed-saying = Your program crashed ({ $status }). Its error output ends:
check-timed-out = Your program was still running after { $seconds } s.
check-last-printed = The last lines that it printed:
check-never-ended = Your program did not finish.
check-crashed-unseen = Your program crashed.
check-mistake =
    Mistake: { $mistake }
    { $explanation }
id-and-title = { $id } ({ $title })
check-departs =
    It departs from the right run in second { $second }.
      right:    { $right }
      mistaken: { $yours }
halts-wrong-answer = the program goes astray here
halts-crash = the program crashes here
halts-timeout = the program hangs or runs out of time here
check-hint = Hint: { $hint }
saved-pair = saved { $path }, with its answer in the .out file beside it
hint-no-program = The interpreter could not find your program. Check its name, and the folder that you are in.
hint-reads-file = The program seems to open a file such as input.txt or dev/stdin. Read standard input instead, as the judge expects.
hint-not-a-number = Print the answer as a whole number, with no decimal point and nothing around it.
hint-no-output = Print the answer to standard output. If the program opens a file such as input.txt, read standard input instead.
hint-case-count = The program is right when a count of cases comes first. The judge gives one case, with no count.

## Inside a checked program

and = { $first } and { $last }
shark-ate = Your shark ate { $meals }, as it should, and then { $then }.
shark-many-meals = its first { $count } fish, up to { $at }
shark-ate-first = Your shark's first meal was at { $at }.
shark-ate-nothing = Your shark ate nothing, and { $then }.
snake-moved = Your snake moved as it should up to second { $seconds }, at { $at }, and then { $then }.
snake-at-start = From the start, your snake { $then }.
then-ate = ate { $at }
then-went = went to { $at }
then-went-on = went on past a crash, into { $at }
then-stopped = stopped
then-miscounted = stopped in the right place. Only its count of seconds is wrong
then-silent = ended with no answer
then-crashed = the program stopped with an error
then-endless = the program never finished
shark-has-grown = It has eaten { $meals } fish at size { $meals }, so it is now size { $size }
shark-has-size = It is size { $size }
shark-and = { $shark }, and { $rule }.
shark-can-eat = can eat the fish at { $at }
shark-should-eat = should eat the fish at { $at }
shark-should-stop = should stop, as it can reach no fish to eat
not-a-fish = There is no fish at { $at } by then.
not-smaller = The fish at { $at } has size { $size }, and the shark eats only fish that are smaller than itself.
not-in-reach = Larger fish block every way to { $at }.
not-nearest = The distance to that one is { $near }, and to { $at } it is { $far }.
not-highest = Both are at distance { $distance }, and then the higher one comes first.
not-leftmost = Both are at distance { $distance } and in the same row, and then the one on the left comes first.
shark-swims = No edible fish is left in reach, and the seconds of its swims come to { $seconds }.
shark-no-swims = No edible fish is in reach, so the answer is 0.
snake-starts = It starts at (1, 1), heading right, so its first move is to { $at }.
snake-turns = It turns { $side } once second { $second } is over, so its next cell is { $at }.
snake-goes-straight = There is no turn after second { $second }, so it goes straight on to { $at }.
snake-meets-edge = That is off the board, so the game ends in second { $second }.
snake-meets-tail = At length { $length } its tail is still there, as the head moves first, so the game ends in second { $second }.
snake-meets-body = At length { $length } its body is there, so the game ends in second { $second }.
snake-meets-nothing = That cell is on the board and free: the snake has length { $length }, with its tail at { $tail }.
line-of-wrong-meal = That meal was at line { $line }
line-of-last-meal = Your last meal was at line { $line }
line-of-wrong-move = That move was at line { $line }
line-of-last-move = Your last move was at line { $line }
line-of-crash = It goes wrong at line { $line }
line-of-stray-access = It goes outside an array at line { $line }
line-of-loop = When it was stopped, it was in the loop at line { $line }
line-of-outer-loop = That was within the loop at line { $line }
line-of-warning = The compiler warns of line { $line }
stray-access-may-fail = What lies there differs from one computer to the next. Test that a row and a column are on the board before you use them as indices.
crash-recursion = The calls went too deep: either a recursion has no end, or it goes one deeper in each second of a long game.
crash-input = That usually means that the input is read in another order or shape than it has. Compare your reading with the case, line by line.
crash-empty = It takes from something that is empty. That is usually the list of fish when none is in reach, or the turns once they have run out.
crash-key = It looks for something that is not there. That is usually a second with no turn, or an apple or a fish that is already gone.
crash-index = An index is out of range. That is usually a cell off the board that is used before it is tested, a mix of counting from 0 and from 1, or a list that has run out.
crash-undefined = Something is undefined. That is usually a row off the board, or an item past the end of a list.
crash-null = There is no value here. That usually comes from a search that found no fish, an empty queue, or a second with no turn.
crash-return = This function reaches its end with no `return`. A recursive call needs `return` in front of it too.
crash-name = A name has no value yet. It is misspelt, or set only in a branch that did not run, or needs `global` in Python.
crash-unpack = The number of values is not the number of names. Compare it with the line of input, or with what was put in the queue.
crash-type = A value is of another kind than this line needs, such as text from the input or a fraction where a whole number belongs.
crash-iteration = A collection is changed during a loop over it. Choose the fish or the apple first, and remove it after the loop.
warning-return = This function can end with no `return`, and then anything may happen.
warning-unset = A variable is read before it has a value.
warning-no-effect = This statement has no effect. Look for `==` where `=` was meant.
warning-assignment = This condition assigns. Look for `=` where `==` was meant.
warning-empty-body = A `;` ends this `if` or `else` before its body.
warning-memset = The size or the order of the arguments here is not that of the whole array.
not-followed = Your program could not be followed as it is. To see its own steps, add this line { $place }, and check again:
add-mark = To see your program's own steps, add this line { $place }, and check again:
print-mark = To see your program's own steps, print a line like this { $place }, and check again:
marks-not-followed = Your program's `@` lines could not be followed. Print one { $place }, and nowhere else:
mark-place-meal = where a fish is eaten, with that fish's row and column
mark-place-move = where the head has passed its tests for a crash, with the head's row and column

## Known mistakes

mistake-nine-stays = The 9 stays on the start cell, where it acts as a wall at first and as prey once the shark passes size 9. Set that cell to 0 as soon as you have read the shark's position.
mistake-nine-travels = The 9 travels with the shark, so past size 9 the shark takes itself for prey. Keep its position in variables, and never write 9 to the board.
mistake-unreachable-fish = The program assumes that every small fish can be reached, but larger fish can wall one off. Stop when the search finds no prey, not when none is left on the board.
mistake-manhattan = The program measures rows plus columns, as if larger fish were not in the way. Find distances with a breadth-first search that goes round them.
mistake-late-visited = Cells are marked as visited when they leave the queue, so in open water each enters it a huge number of times. Mark a cell when you add it to the queue.
mistake-count-kept = The count of meals is not reset when the shark grows, so it grows again too soon. Set the count to 0 at each growth.
mistake-smallest-first = The program prefers smaller fish, but size only decides whether a fish is edible. Choose by distance, then row, then column.
mistake-equal-blocks = The program treats fish of the shark's own size as walls. The shark swims through those, and only larger fish block it.
mistake-left-first = Among equally near fish the program takes the leftmost before the topmost. Compare rows first, then columns.
mistake-search-order = The program eats the first fish that its search meets, which in no order of directions is always the topmost and leftmost. Collect every fish at the shortest distance, then compare rows and columns.
mistake-starts-small = The shark starts at size 1, at which it can eat nothing. Start it at size 2.
mistake-infinity-small = A number such as 100 stands for "no fish", but a winding way can be nearly 250 steps long. Use a much larger number, such as 1000000.
mistake-tie-incomplete = Equally near fish are not compared by row first and then by column. Take a fish if its row is smaller, or if its row is the same and its column smaller.
mistake-search-per-fish = The program runs one search for each fish, which is too slow on a full board. One search from the shark gives the distance to every fish.
mistake-layer-too-far = Fish farther than the nearest are collected too, and can win the tie. Keep only those at exactly the shortest distance, which the first fish that you meet gives.
mistake-written-off = A fish that was once walled off is never looked at again, but the wall can open as the shark grows. Search the whole board anew after every meal.
mistake-first-column-missed = The program goes wrong only when the shark starts in the first column, as after a test such as indexOf(9) > 0. Index 0 is a find too, so test for >= 0.
mistake-grows-late = The shark grows one meal late. It grows as soon as its count of meals equals its size, so test for that right after you add the meal.
mistake-apple-stays = An eaten apple stays on the board, and is eaten again when the snake comes back. Remove it as it is eaten.
mistake-tail-first = The tail leaves before the collision test, so the head can enter its cell. Test the new head against the whole body first, and only then move the tail.
mistake-tail-guessed = The next tail cell is guessed from the neighbouring body cells, which fails where the body touches itself. Keep the body in a queue, in order.
mistake-apples-shifted = Apples are counted from 1 but the board from 0, so each lies one row and one column off. Subtract 1 from both as you read them.
mistake-negative-heading = A left turn from one heading goes wrong, as when it takes the direction index below 0 and off the table. With the directions in clockwise order, turn left with (d + 3) % 4.
mistake-turn-gaps = X is read as the time since the previous turn. It counts from the start of the game.
mistake-past-last-turn = The program reads on past the last turn, though the snake can live longer than its script. Check that a turn is left before you look at it.
mistake-start-unmarked = The start cell is never marked as body, so the head can enter it while the tail is still there. Mark (1, 1) before the first move.
mistake-turns-early = Turn X is made before the move of second X. Move first, and turn once that second is over.
mistake-second-short = The second of the crash is not counted. Add to the clock before the move, and print that time.
mistake-swapped-axes = Rows and columns are swapped: either an apple is read as column, row, or the two tables of directions are the wrong way round. An apple's first number is its row, and the first move adds 1 to the column.
mistake-stops-at-last-turn = The program stops when the turns run out. The snake goes straight on after its last turn, until it crashes.
mistake-recursion-deep = The program recurses once a second, and a game can last 10,000 seconds, which overflows the stack. Use a loop.
mistake-clock-from-one = The clock starts at 1, so every turn comes a second early, and one at second 1 is missed. Start it at 0, add 1 before each move, and turn after the move.
mistake-table-short = An array is one place too short: X can be 10,000, and a row or a column counted from 1 can be N. Give the turns 10,001 places, and such a board N + 1 rows and columns.
mistake-body-ignored = Only a wall ever ends the game: either the head is never tested against the body, or the snake never grows. Keep the tail where it is when an apple is eaten, and stop when the head enters the body.
mistake-clock-capped = The program gives up after a set time, such as N × N seconds, but a snake that circles can live for 10,000. Loop until it crashes.

## The window and pictures

no-display = there is no display to open a window on
no-adapter = no graphics adapter was found
no-adapter-fix-linux = install a Vulkan or OpenGL driver; Mesa's (mesa-vulkan-drivers on Debian) works with no GPU
no-adapter-fix-windows = update the graphics driver, with Windows Update or from the maker of your GPU. The game needs Direct3D 12, Vulkan or OpenGL 3.3
no-adapter-fix-macos = the game needs Metal: update macOS, or in a virtual machine turn on graphics acceleration
no-window = the window could not be opened: { $cause }
window-failed = the window closed with an error
picture-format = cannot tell a picture format from the name { $path }
picture-format-fix = end the name in .png, .gif or .html
folder-needs-sheet = { $path } is a folder, of which only a worksheet can be made
folder-needs-sheet-fix = end the name after -o in .html
output-is-input = { $path } holds the input, which the picture would replace
output-is-input-fix = give another name after -o
rendering = Rendering
sheet-name = Name: ____________________
sheet-answer = Answer: ____________________
sheet-key = Key
render-failed = the picture could not be made: { $cause }
until-needs-gif = --until is for a GIF, and a PNG shows one second
until-needs-gif-fix = choose that second with --at
until-too-early = --until { $until } comes before --at { $at }
resized-while-recording = the window changed its size during the recording
recording-gif = Making the GIF
save-picture = Save this picture
save-gif = Save the run as a GIF
picture-time = { $second } s
picture-size = size { $size }
picture-length = length { $length }
picture-answer = answer { $answer }
bad-asset = { $file } cannot be used, so the built-in one stands in: { $cause }
bad-colour = `{ $key }` is { $value }, which is not a colour such as "#11506e". The built-in colour stands in.
unknown-colour = there is no colour called `{ $key }`
asset-fault = { $file }: { $fault }
more-faults = There are { $count } more. `finfang verify` lists all that are in a folder of assets.
colour-outside-table = `{ $key }` must stand beneath a heading such as [normal]
unknown-palette = the theme has no palette called `{ $name }`
unknown-message = nothing says the message `{ $key }`
unused-asset = nothing uses { $file }
no-landmark = there is no sprites/{ $name }.svg or .png for its landmark
never-opens = it asks for { $wins } wins, but the other chapters have only { $levels } levels
want-place = give two percentages, from the left and from the top, such as [30, 85]
sprite-blank = it draws nothing
sprite-not-shapes = an embedded picture or text in an SVG draws nothing
sprite-not-shapes-fix = turn it into paths, or save the sprite as a PNG
not-png = this is not a PNG file
png-too-large = a side is longer than { $limit } pixels
not-font = this is not a TrueType or OpenType font
pack-board-gone = This board is no longer in its folder, or cannot be read. { $cause }

## Words on every screen

close = Close
confirm = OK
cancel = Cancel
back = Back
quit = Quit
keys = Keys
play = Play
watch = Watch
edit = Edit
undo = Undo
redo = Redo
less = Less
more = More
loading = Loading…
pasted = Pasted text
untitled = Untitled
sentence = { $words }.
seconds = { $seconds } s
zoom-in = Zoom in
zoom-out = Zoom out
fit = Fit the board
game-shark = Shark
game-snake = Snake
game-reef = Reef
piece-water = Water
piece-rock = Rock
piece-apple = Apple
piece-fish = Fish
piece-shark = Shark
side-left = left
side-right = right

## Lists of keys

key-tab = Move between buttons
key-open = Open a file
key-paste = Paste a case or a code
key-zoom = Zoom, or use the wheel
key-pan = Pan, or right-drag
key-page = Turn the page
key-scroll = Scroll the report
key-play = Play this board
key-edit = Edit this board
key-pause = Play or pause
key-step = One second back, on
key-event = Previous, next event
key-ends = Start, end
key-speed = Slower, faster
key-waves = Show or hide the search
key-steps = Step through this second
key-predict = Predict what happens
key-next-board = Next board of a pack
key-guess = Guess this cell, or go on
key-guess-none = Guess that there is none
key-one-step = One step back, on
key-ring = One ring back, on
key-part = Previous, next search or second
key-first-last = First, last step
key-move = Move, or click a cell
key-cursor = Move the cursor
key-fish = Fish of that size
key-snake = Snake (again to turn it)
key-brush = Paint with the brush
key-resize = Resize the board
key-undo-redo = Undo, redo
key-way-back = Back to watching or playing

## Menus

tagline = Save the reef, and master two classic coding puzzles
start-playing = Start the campaign
level-in-chapter = { $chapter }: { $title }
all-won = Every level is won
campaign = Campaign
campaign-about = The map of all chapters
daily = Daily reef
daily-about = A new puzzle every day, the same for everyone
daily-making = Making today's reef…
daily-won = Won today. The next comes at midnight in Korea
arcade = Arcade
arcade-about = Snake in real time, for medals and a best score
watch-about = See each rule and classic trap, second by second
editor = Editor
editor-about = Make a board that grades itself
settings = Settings
open-file = Open…
open-advice = Type the path of judge text, a scenario, a folder of them, or a program to check. You can also drop any of these on the window.
browse = Browse…
browse-folder = Pick a folder…
nothing-picked = No file was chosen. If no dialog appeared, type the path instead.
paste = Paste a case
check-code = Check my code
check-code-about = Find where your solution goes wrong
clipboard-empty = The clipboard holds no text. Copy a case first.
share = Copy a share code
    .web = Copy a link to this
shared = Copied a share code. Paste it in the game to open this moment.
    .web = Copied a link to this moment.
not-shared = Not shared
mistake-not-shared = a mistaken run can be shared only on a case within the judge's limits
drop-while-typing = Finish or cancel what you are typing, and then drop the file again.
too-long-for-line = That is over { $limit } characters, too long for one line. Edit it in the file instead.
cannot-open = This cannot be opened
reload-failed =
    The file has a fault, so the last good board is still shown.
    { $cause }
examples = Examples
mine = My boards
mistakes = Mistakes
mistakes-about = Every mistake that the checker knows, on the smallest case that we know for it. Pick one to see it beside the right run.
examples-about = Each shows one rule or one trap. To watch a case of your own, paste it with { $keys }.
mine-about = These are the files in { $folder }
    .web = These boards are kept in this browser.
delete-board = Delete { $name }
delete-title = Delete this board?
delete-warning = The file { $name } will be gone for good.
delete = Delete
not-deleted = { $name } could not be deleted
cases-about = This holds several cases. Pick one.
list-empty = Nothing here yet. Boards that you save in the editor or from a game appear here.
case-number = Case { $number }
unreadable = Cannot be read
previous-page = Previous page
next-page = Next page
best-score = Best: { $score }
goal-shark = Eat every smaller fish in as few moves as you can. Your rival Chomp always takes the nearest.
goal-snake = Eat every apple, in as few moves as you can.
goal-reef = You are the snake. Keep the shark from its prey until it gives up.
goal-arcade = Eat as many apples as you can. Fill the board to win.
goal-none = This board has no apples, so there is nothing to win. Swim freely, and save the game as a test case.
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast

## The campaign

to-map = To the map
wins-missing = { $count } { $count ->
        [one] more win
       *[other] more wins
    }
chapter-locked = Win { $count } { $count ->
        [one] more level
       *[other] more levels
    }, in any chapters, to open this one.
level-locked = Three unwon levels are open at a time. Win one to open the next.
locked = Still locked
locked-on-disk = Its files are in a folder of assets, where you may be working on them.
try-anyway = Try it now
ending = The ending
see-ending = See the ending
finale-title = The reef is safe
finale-story = The last shark has given up, and gone to see what seaweed tastes like. From the Deep to the Shallows the fish come out of hiding, and all of them know who kept the gate. Thank you for playing.
finale-more = Some stars are still out there, and there is a new reef every day.
finale-complete = That is every star in the sea. There is still a new reef every day.
daily-title = Daily reef { $date }
daily-guidance = Keep the shark from the fish until it gives up. Each apple adds { $growth } { $growth ->
        [one] segment
       *[other] segments
    }.
daily-result =
    Fin & Fang, daily reef { $date }
    { $stars } { $moves } (par { $par })
    { $streak }
medal-bronze = Bronze medal
medal-silver = Silver medal
medal-gold = Gold medal
medal-at = at { $score }
next-medal = { $medal } at { $score }.

## Settings and progress

language = Language
volume = Volume
interface-size = Interface size
reduced-motion = Reduced motion
high-contrast = High contrast
full-screen = Full screen
on = On
off = Off
control-up = Up
control-left = Left
control-down = Down
control-right = Right
control-undo = Undo
control-restart = Restart
control-hint = Hint
press-a-key = Press the key to use for this.
arrows-always = The arrow keys work too.
reset-keys = Reset keys
store-title = Your progress and settings
backup = Progress and boards
back-up = Back up
restore-backup = Restore…
backup-about = A backup is one file, which the site can restore too.
    .web = A browser may clear what a site stores. A backup is one file, which the desktop game can restore too.
backup-restored = The progress in the backup has been added to yours. Boards added: { $boards }.
backup-partly-restored =
    The progress in the backup has been added to yours, but not all of its boards.
    { $cause }
backup-damaged = this backup is damaged ({ $cause })
backup-newer = this backup was made by a newer release
store-damaged = { $path } is damaged ({ $cause }). It is kept as it is, so nothing new is saved there until you mend it or move it away.
    .web = { $path } in the browser's storage is damaged ({ $cause }). It is kept as it is, so nothing new is saved there until you clear this site's data.
store-set-aside = { $path } was damaged ({ $cause }). It is kept as { $aside }, and a new file takes its place.
store-newer = { $path } was written by a newer release (version { $version }). It is kept as it is, so nothing new is saved there until you update Fin & Fang.
store-unsaved =
    The last change could not be saved, and will be tried again with the next. What was saved before is safe.
    { $cause }
store-no-home = This system has no folder for settings, so nothing is saved. Set FINFANG_HOME to choose one.
    .web = The browser lets this site store nothing, so progress and settings last only until the page is closed. Allow its site data to keep them.
browser-store-full = the browser's storage for this site is full
browser-store-blocked = the browser lets this site store nothing
browser-store-lacks = it is no longer in the browser's storage
browser-store-fix = keep your board with Download, in the editor, and then look at this site's data in the browser's settings

## Watching

time = Time
eaten = Fish eaten
shark-size = Shark's size
meals-to-grow = Meals to grow
snake-length = Snake's length
hunger = Shark's hunger
fish-to-save = Fish (save { $save })
fish-left = { $left } left, save { $save }
stamina-left = Stamina { $moves }
grows-in = Grows in { $meals }
answer = Answer
no-answer = none
fish-kind-prey = edible
fish-kind-passable = can be passed
fish-kind-blocking = blocks the way
script-heading = Turns: { $made } of { $count } made
point-at-cell = Point at a cell for details.
learn = Learn
learn-search = The queue, the order of visits, and how a tie is settled
learn-phases = Reach, collide, eat or move the tail, turn
learn-predict = The answer stays hidden until you have guessed
learn-mistakes = Each known mistake, beside the right run
cell = { $at }: { $things }
cell-shark = Shark of size { $size }
cell-fish = Fish of size { $size }, { $regard }
cell-head = Snake's head
cell-body = Snake's body
cell-tail = Snake's tail
cell-distance = distance { $distance }
pause = Pause
resume = Play
to-start = To the start
to-end = To the end
previous-event = Previous event
next-event = Next event
step-back = One second back
step-on = One second on
seeking = Seeking…
speed = { $rate } ticks/s
speed-max = Fastest
replay-title = Replay: { $title }
solution-title = Solution: { $title }
compare-title = Mistake: { $id }
followed-title = Yours beside the right run
right-run = Right: answers { $answer }
mistaken-run = Mistaken: answers { $answer }
mistaken-run-fails = Mistaken
followed-run = Yours: answers { $answer }
followed-run-fails = Yours: no answer
followed-caveat = Sizes and lengths are by the rules
why-nearest = The nearest edible fish is at { $at }, { $distance } { $distance ->
        [one] step
       *[other] steps
    } from where the search began.
why-tie = { $count } fish tie at distance { $distance }. The one at { $at } wins: { $reason }.
tie-top = it is the topmost
tie-left = it is the leftmost
tie-top-left = of the topmost, it is the leftmost
tie-left-top = of the leftmost, it is the topmost
why-mistaken = This run goes for the fish at { $at }, { $distance } { $distance ->
        [one] step
       *[other] steps
    } from where the search began. The rules would choose { $right }.
why-mistaken-way = This run goes for the fish at { $at } by a way that the rules do not allow.
why-overlooked = The fish at { $at } is edible and within reach, but this run overlooks it.
why-snake-prey = The snake is shorter than the shark's size, so it is prey: the shark goes for { $at }, { $distance } { $distance ->
        [one] step
       *[other] steps
    } away.
why-chase = The shark goes for the snake's head at { $at }, and swims in even seconds only.
why-no-target = The shark can reach no prey.
why-next-turn = The next turn is to the { $side }, once second { $second } is over.
why-no-turns = No turns are left, so the snake goes straight on.
why-halted = From here the program no longer follows the rules: it crashes, hangs or stops short.
why-halted-crash = From here the program is likely to crash.
why-halted-slow = From here the program takes too long.
why-halted-answer = The program goes no further, and prints { $answer }.
why-followed-so-far = Your program's steps are drawn up to here.
why-all-eaten = Every fish is eaten, so the run is over.
why-too-large = Every fish that is left is too large to eat, so the run is over.
why-walled-off = The fish at { $at } is edible, but no path leads there, so the run is over.
why-hit-tail = In second { $second } the snake hit its own tail at { $at }. The head moves first, while the tail is still there.
why-hit-edge = In second { $second } the snake ran off the board. That second counts.
why-hit = { $ending }, at { $at }, in second { $second }.

## Checking in the window

check-title = Check: { $name }
check-question = Check this program?
check-invitation = Find where your solution goes wrong
check-ways = Choose the file of your Baby Shark or Snake solution, drop it on this window, or paste its code. It may be in Python, Java, JavaScript, C, C++ or Rust, if that is installed.
check-choose-file = Choose a file…
check-paste = Paste code
check-paste-again = Paste new code
check-offer = The check runs { $name } on many cases, looks for one that it gets wrong, and names the mistake if it is a known one.
check-warning = The program runs on this computer, and can do whatever you can. Check only code that you trust.
check-run = Run and check it
check-only-cases = Only open its cases
check-again = Check again
check-on-save = Saving the file checks it again.
check-success = Every case passed!
check-not-run = The program could not be checked.
check-show-case = Watch the case
cases-run = Cases run: { $run }
cases-run-of = Cases run: { $run } of { $cases }
copy-report = Copy the report
copy-input = Copy the input

## Packs

pack-empty = there are no boards in the folder { $folder }
pack-empty-fix = put scenarios (.toml) or judge text (.txt, .in) straight into it; folders inside it are not searched
pack-full = A pack holds { $limit } boards, so there is no room for all of { $name }.
pack-too-large-to-share = this pack is too large for one code
pack-too-large-to-share-fix = split it into smaller folders, or pass the folder on
pack-about-play = Pick a board to play it.
pack-about-predict = Pick a board, and predict its run. No answer shows until you have guessed.
pack-about-watch = Pick a board to watch its run.
share-pack = Copy the whole pack as a share code
    .web = Copy a link to the whole pack
pack-shared = Copied a share code. Paste it in the game to open this pack.
    .web = Copied a link to this pack.
pack-left-out = Left out: { $count }
next-board = Next board
to-pack = To the list

## Steps

steps-title = Step by step: { $title }
previous-step = One step back
next-step = One step on
previous-ring = One ring back
next-ring = One ring on
previous-search = The previous search
next-search = The next search
search-at = The search at { $second } s
second-number = Second { $second }
step-of = { $place }  ·  step { $step } of { $steps }
too-large-to-step = The search can be stepped through on boards of up to { $limit } cells. This one is larger.
no-steps-in-replay = A replay has no steps: they show what a program does with the board.
list-queue = Queue, front first, with distances: { $count }
list-candidates = Candidates, in the order they were met
list-body = The body as a deque, head first: { $count }
code-start = queue = [shark], at distance 0
code-while = while the queue is not empty:
code-pop = cell = queue.pop_front()
code-too-far = if further than a candidate: break
code-candidate = if prey: candidates.add(cell)
code-neighbours = else for next in ↑ ← → ↓:
code-push = if new and open: queue.push_back(next)
code-choose-top = target = topmost, then leftmost candidate
code-choose-left = target = leftmost, then topmost candidate
code-repeat = repeat:
code-time = time += 1
code-reach = next = head + direction
code-collide = if next is a wall or the body: stop
code-push-head = body.push_front(next)
code-eat = if next has an apple: remove the apple
code-pop-tail = else: body.pop_back()
code-turn = if a turn is due at this time: turn
step-start = The shark's cell { $at } enters the queue. Each cell will show its distance, an arrow to the cell that it was reached from, and in yellow its turn to be visited.
step-expand = Visit { $at }. Its new neighbours enter the queue, at distance { $distance }: { $added }.
step-dead-end = Visit { $at }. Each of its neighbours is blocked or was queued before, so nothing is added.
step-candidate = Visit { $at }: prey, at distance { $distance }. It is only a candidate, as other prey may be just as near.
step-too-far = The next cell, { $at }, is at distance { $distance }, further than the candidates. So is the rest of the queue, and the search stops.
step-queue-empty = The queue is empty: every cell that is needed has been visited.
step-compare = { $winner } beats { $loser }: { $reason }.
by-row = row { $winner } is above row { $loser }
by-column = column { $winner } is left of column { $loser }
same-row = they are in the same row, and { $then }
same-column = they are in the same column, and { $then }
step-choose = The target is { $at }. The arrows lead from it back to the shark, and the swim adds { $distance } to the time.
step-too-far-stamina = The target is { $at }, but the shark runs out of stamina on the way, and the run ends there.
step-too-far-time_limit = The target is { $at }, but time runs out on the way, and the run ends there.
step-no-candidate = There is no candidate, so the run is over.
phase-reach = Second { $second } begins. The head reaches for { $at }.
phase-free = Nothing stops the head at { $at }. The test comes first, while the tail is still in its cell.
phase-push-head = { $at } goes onto the front of the deque. The tail has not moved yet, so the body is one cell longer.
phase-eat = There is an apple at { $at }. It is removed, and the tail stays where it is.
phase-eat-no-growth = The apple is removed. By this board's rules it gives no growth, so the tail leaves { $at }.
phase-still-growing = There is no apple, but an earlier one still owes growth, so the tail stays where it is.
phase-pop-tail = There is no apple, so the tail { $at } leaves the back of the deque.
phase-turn = Second { $second } is over, and the script has a turn for it: to the { $side }.
phase-no-turn = Second { $second } is over. The script has no turn for it.

## Predicting

guess-prey-left = The shark can still reach a fish.
guess-too-large = The fish at { $at } has size { $size }, which a shark of size { $shark } cannot eat.
guess-walled-off = No path leads to the fish at { $at }.
guess-further = The fish at { $at } is { $distance } steps away.
guess-too-far-stamina = The fish at { $at } is { $distance } steps away, and the shark has too little stamina for that.
guess-too-far-time_limit = The fish at { $at } is { $distance } steps away, and too little time is left for that.
guess-loses-tie = The fish at { $at } is just as near, but loses the tie.
guess-never-ends = It never ends.
guess-ends-elsewhere = The head ends at { $at }.
guess-right = Right!
guess-wrong = Not quite. { $reason }
guess-no-fish = None: the run is over
guess-endless = It never ends
predict = Predict
predict-title = Predict: { $title }
ask-next-fish = Which fish does the shark eat next?
ask-ending = Where is the snake's head when the run ends?
ask-crash = Where is the snake's head when it crashes?
how-to-guess = Click a cell, or pick it with the arrows and Enter.
pick-a-cell = First pick a cell with the arrows, or click one.
pick-a-fish = There is no fish in that cell.
answer-first = The steps would give the answer away. Make your guess first.
turns-heading = Turns (D is right, L is left)
more-turns = Other turns
right-answers = Right
next-question = Next question
see-steps = See the steps
try-again = Try again

## Playing

restart = Restart
hint = Hint
hint-move = Next move
stuck = There is no way on from here. Undo, or restart.
tail-is-solid = Your tail is still in the way: the head moves first.
moves-of = { $made } / { $most } moves
gives-up-in = Gives up in { $moves }
key-hint = Hint, or the autopilot
hint-searching = Looking for the best way from here…
hint-par = Par is still in reach. Follow the arrow.
hint-win = Par is out of reach, but the arrow leads to a win, of { $moves } moves in all.
hint-win-unsure = The arrow leads to a win, of { $moves } moves in all. No way to par was found.
hint-lost = There is no way to win from here.
hint-lost-unsure = No way to win was found from here.
hint-undo-par = Undo { $moves } { $moves ->
        [one] move
       *[other] moves
    } to make par.
hint-undo-both = Undo { $moves } { $moves ->
        [one] move
       *[other] moves
    } to win, or { $more } to make par.
autopilot = Autopilot
take-over = Take over
autopilot-on = The autopilot is playing, and the line is its plan. Steer to take over.
result-assisted = { $score } apples, with the autopilot. That does not count as a best score.
menu = Menu
par = Par
moves = { $count } { $count ->
        [one] move
       *[other] moves
    }
rival-tally = You { $own } : { $rival } Chomp
rival-done = Chomp took { $moves }
rival-out = Chomp is out
seconds-left = { $seconds } s left
attempt-kept = Your last attempt is back.
press-to-start = Press a direction, or swipe, to set off.
first-move = The first move follows the snake's heading: { $heading }.
refused-no-way = No way leads to that cell.
refused-growing = Your tail stays where it is while you grow.
refused-fish = That fish is too large to swim through.
refused-shark = The shark is in the way.
refused-body = Your own body is in the way.
refused-rock = A rock is in the way.
refused-edge = That way leads off the board.
refused-reverse = The snake cannot turn straight back.
paused = Paused
continue = Continue
leave = Leave
won = Well done!
perfect = Perfect!
lost = Not this way
game-over = Game over
new-best = New best!
undo-advice = Undo takes back one move at a time, as far as you like.
next-level = Next level
watch-replay = Watch the replay
result-score = Score: { $score }  ·  Best: { $best }
result-par = { $moves }: you made par.
result-over-par = { $moves }. It can be done in { $par }.
result-reef = The shark gave up. Fish saved: { $fish }.
chapter-won = Chapter won!
chapter-perfect = A perfect chapter!
legend = How to play
legend-hunger = The shark gives up after { $moves ->
        [one] one move
       *[other] { $moves } moves in a row
    } with no prey in reach.
legend-reach = The shark can reach the darker water. The white line is the way that it takes after your move.
legend-branches = A faint line depends on your move. The yellow arrows on it are the moves that lead there.
legend-chase = The shark leaves the fish alone. Every other move, it swims one cell towards your head.
legend-prey = A fish whose number is smaller than the shark's is prey.
legend-shark-win = You win when no prey is left in reach.
legend-peer = The shark can swim through this fish, but cannot eat it.
legend-blocker = This fish blocks the shark.
legend-growth = The number on the shark is its size. “Grows in” counts the fish that it must eat to grow by one.
legend-stamina = Stamina is the moves that you have left in which to eat. A meal refills it.
legend-rival = Chomp races you on a board of his own, and always takes the nearest fish.
legend-length = The green number is your length. While it is under the shark's number, you are prey too.
legend-first-move = The white arrow is the only first move.
legend-apple = An apple makes you longer by { $growth }. Your tail stays still while you grow.
legend-tail = You cannot reverse or cross your own body, and that includes the tail.
legend-open-tail = You may enter your tail while it has a ring, but no other part of your body.
legend-wrap = Where arrows drift off the edge, you come back in at the far side.
result-hinted = Won with hints.
result-streak = Streak: { $days } { $days ->
        [one] day
       *[other] days
    }.
rival-beaten = You beat Chomp by { $moves }!
rival-exhausted = You beat Chomp, who could not finish!
rival-matched = A tie with Chomp.
rival-won = Chomp was quicker, with { $moves }.
copy-result = Copy the result
result-unsaved = This result could not be saved.
copy-result-short = Copy result
result-copied = Copied the result.
keep-game = Save this game…
keep-title = Save this game
keep-advice = The snake's moves become a turn script. A win becomes the solution, unless the board has a shorter one. Files appear under Watch, in My boards.
    .web = The snake's moves become a turn script. A win becomes the solution, unless the board has a shorter one. A scenario appears under Watch, in My boards, and judge text is downloaded.
keep-scenario = As a scenario
keep-judge = As judge text
keep-editor = Into the editor

## The editor

edited-title = • { $title } (unsaved)
tab-grade = Grade
tab-board = Board
tab-rules = Rules
fish-size = size { $size }
rows = Rows
columns = Columns
seed = Seed
title = Title
guidance = Guidance
label-in = { $label } ({ $language })
label-advice = If you write this in only one language, everyone sees that one.
script = Turn script
script-button = Turn script ({ $count })
script-advice = Give each turn's second and side, such as 3 D, 5 L. D is right, and L is left.
body = Body
body-advice = Give the way from the head to the tail, one arrow for each further segment, such as <<v. The arrows are > < ^ v.
palette = Palette
palette-usual = usual
record = Record by playing
record-about = Your moves become the script. Undo brings the old one back.
recording = Recording. Press E to go back to the editor.
turn-unreadable = `{ $turn }` is not a turn such as 3 D.
turn-too-late = On a wrapping board, no turn may come after second { $limit }.
wrong-game-piece = This game has no such piece. Change the game on the Board tab.
pieces-dropped = What this game has no use for was taken off. Undo brings it back.
creature-in-the-way = Move the shark or the snake to another cell first.
board-too-small = The board needs a cell for each creature.
rule-start-size = First size
rule-meals-to-grow = Meals to grow
rule-equal-fish = Equal fish
rule-tie-break = Ties go to
rule-edges = Edges
rule-tail = Tail
rule-growth = Growth
rule-apples = Apples
rule-starve = Starves after
rule-save = Fish to save
rule-stamina = Stamina
rule-time-limit = Time limit
rule-hunts = Shark hunts
value-size = its size
value-pass = pass
value-block = block
value-eat = eat
value-top-left = topmost
value-left-top = leftmost
value-wall = wall
value-wrap = wrap
value-solid = solid
value-vacates = vacates
value-fixed = fixed
value-respawn = respawn
value-endless = endless
value-prey = prey
value-head = the head
grading = Grading…
at-most = at most { $seconds } s
judge-legal = Legal for the judge
judge-illegal = Not legal for the judge: { $reasons }
exposes = It exposes these mistakes. Pick one to see it:
exposes-none = It exposes none of the known mistakes.
expect-holds = The stated result and solution hold.
expect-differs = Out of date: { $fault }
write-expect = Write the answer to [expect]
write-answer = Write answer
store-solution = Store solution
store-solution-about = Store the route of par as the solution
solution-stored = Stored a solution of { $seconds } s
solution-unknown = No win was found. Play one, and take it into the editor
solution-awaited = Par is still being worked out
cannot-be-won = cannot be won
not-known = not known
expect-awaited = The answer will be written once it is worked out, unless you first change the board or leave the editor.
expect-written = Wrote the answer to [expect].
save = Save
save-as = Save as…
save-as-advice = Type a path, or just a name to stay in this folder.
    .web = Type a name. The board is kept in this browser, under Watch, in My boards.
save-as-no-name = That names no file. Type a file's name, such as my-board.
saved = Saved { $path }
    .web = Saved in this browser: { $path }
not-saved = Not saved
work-is-kept = Your work is still here.
unsaved-title = Save your changes?
unsaved = “{ $title }” has changes that are not saved.
discard = Discard
recovery-title = Restore your changes?
recovery = The game ended while “{ $title }” had changes that were not saved. A copy of them was kept.
restore = Restore
later = Ask next time
recovery-failed = No recovery copy can be kept, so save often: { $cause }
danger-title = Replace the file?
danger-exists = { $path } already exists.
danger-changed = Another program has changed { $path } since it was opened.
    .web = Another tab has changed { $path } since it was opened.
other-text-title = Save beside the file?
other-text = { $path } is not just a scenario file, so it will be left as it is.
danger-beside = To keep both, the board can be saved as { $path }.
save-beside = Keep both
replace = Replace
copy-judge = Copy judge text
export-pair = Export .in/.out
download = Download
copied = Copied.
not-copied = The clipboard cannot be reached: { $cause }
exported = Saved { $path } and its .out file
    .web = Downloading { $path } and its .out file. If the browser asks, allow both
not-exported = Not exported
file-exported = Saved { $path }
    .web = Downloading { $path }
exporting = Working out the answer to save with it…
still-saving = The last save is still being written.
writing-title = A file is not written yet
writing = A save or an export is still under way. Quitting now gives it up.
keep-waiting = Wait
quit-anyway = Quit anyway

## Help and usage errors

help-finfang = Play, watch and debug Baby Shark (Baekjoon 16236) and Snake (Baekjoon 3190). With no command, opens the game at its menu
help-exit-status = Exit status: 0 done, 1 a check failed or a run never ends, 2 bad input or usage.
help-any-lang = The language of messages and of the game [default: the system's]
help-any-file = Judge text or a scenario; - stands for standard input
help-any-game = Read judge text as this puzzle, where it would be detected
help-any-case = Take this case, counted from 1, of a file that holds several
help-solve = Print the answer, one line a case
help-solve-json = Print an object with the ending, the final size or length, and the meals
help-trace = Print the run second by second
help-trace-format = Boards to read, or one JSON object a second
help-watch = Play the run in a window
help-watch-at = Open paused at this second
help-watch-file = Judge text, a scenario, or a folder of them; - stands for standard input
help-predict = Ask what happens next, with the answer hidden
help-predict-file = Judge text, a scenario, or a folder of them; - stands for standard input
help-play-file = Judge text, a scenario, or a folder of them; - stands for standard input
help-play = Open the board to play it yourself
help-edit = Open the board, or a new one, in the editor
help-edit-file = The file to edit, which need not exist yet
help-verify = Check files and folders against their expected answers
help-verify-paths = Scenario files, judge text with answers, NAME.in beside NAME.out, or folders of them
help-convert = Print a case in the other format
help-convert-to = The format to print
help-generate = Print a random case as judge text
help-generate-game = The puzzle
help-generate-seed = The same seed always gives the same case
help-generate-size = The board's side [default: from 6 to 12, by the seed]
help-render = Draw a run as a PNG or a looping GIF, or a pack as a worksheet
help-render-output = What to write: OUT.png, OUT.gif, or OUT.html for a worksheet with its key
help-render-at = The second that a PNG shows, or that a GIF starts at [default: 0]
help-render-until = The second that a GIF stops at [default: the end of the run]
help-render-size = The picture's size in pixels [default: 1280x1360 for a PNG, 640x680 for a GIF]
help-render-question = Leave out the target, the path and the answer, and ask for them instead
help-render-light = Use light colours, for paper and slides
help-par = Find the shortest win, or prove that there is none
help-par-json = Print an object with best, proven and route, and for a shark greedy
help-autopilot = Let the autopilot play Snake, on all cores
help-autopilot-file = A snake board; with none, an empty one
help-autopilot-size = The side of the empty board
help-autopilot-games = How many games to play
help-autopilot-seed = The first game's seed; each next game has the next [default: the file's, or 0]
help-autopilot-json = Print an object for each game, with seed, steps, length and ending
help-autopilot-save = Save each game in this folder, as a scenario
help-check = Find a counterexample for your own program, and name its mistake
help-check-paths = Your solution: a .py, .js, .java, .c, .cpp, .rs, .ipynb, .md or .txt file, or several, or folders of them. It runs with no sandbox. Before it may come the puzzle: shark (16236, 아기상어) or snake (3190, 뱀)
help-check-command = In place of a source file, a program and its arguments. It runs with no shell and no sandbox
help-check-json = Print one line of JSON for each program
help-check-csv = Also write a row for each program to this file, for a spreadsheet
help-check-tests = First run the cases in this file or folder
help-check-time-limit = The time allowed for each case; fractions are fine [default: the judge's, or 2 for a command]
help-check-cases = How many random cases follow the prepared ones [default: 1000, or 120 for a command]
help-check-jobs = How many cases run at once [default: one for each core, up to 8]
help-check-seed = The seed of the random cases
help-check-save = Write the failing case into this folder, as NAME.in and NAME.out
help-check-watch = Open the right run and the mistaken one side by side
clap-usage = Usage:
clap-commands = Commands:
clap-arguments = Arguments:
clap-options = Options:
clap-help-command = Print the help of a command
clap-help-flag = Print help
clap-version-flag = Print version
clap-default = { "[" }default:
clap-values = { "[" }possible values:
usage-no-such-command = there is no command `{ $name }`
usage-no-such-argument = `{ $argument }` is not expected here
usage-missing = this must be given: { $argument }
usage-bad-value = `{ $value }` is no value for { $argument }
usage-no-value = { $argument } needs a value
usage-repeated = { $argument } is given more than once
usage-conflict = { $argument } cannot be used with { $other }
usage-wrong = the arguments cannot be read
usage-values = give one of: { $values }
usage-see-help = add --help to see the usage

## The site's pages. Each message may have one argument, `value`.

page-confirm = OK
page-cancel = Cancel
page-loading-game = Loading the game…
page-no-web-gl = The game needs WebGL 2, which this browser lacks or has turned off. The checker works without it.
page-game-not-loaded = The game could not be loaded. Check your connection, and reload the page.
page-game-crashed = The game has stopped. Reload the page to go on; what was saved is safe.
page-open-checker = Check my code
page-paste-title = Paste a case
page-paste-advice = Paste judge text, a scenario or a share code here.
page-copy-title = Copy this
page-copy-advice = The browser does not let the game use the clipboard, so copy this yourself.
page-open-title = Open a file
page-checker-title = Why is my program wrong?
page-checker-about = Paste your solution to Baby Shark (Baekjoon 16236) or Snake (Baekjoon 3190). The checker finds a small case that it fails, and names the mistake if it is a known one.
page-play-game = Play the game
page-source = Your solution
page-source-about = It stays on this device, and is still here when you come back. You can also drop its file here.
page-draft-not-kept = The browser does not let this page keep your code, so a reload will clear it.
page-puzzle = Puzzle
page-language = Language
page-detect = Detect
page-detected = Detect: { $value }
page-shark = Baby Shark (16236)
page-snake = Snake (3190)
page-other-language = Java or another
page-check = Check
page-stop = Stop
page-stopped = Stopped.
page-no-source = Paste your solution first. To be asked for its answers instead, choose “Java or another” as the language.
page-unknown-language = The language of this code is not clear. Choose it above, and check again.
page-unknown-puzzle = Choose the puzzle above, and check again.
page-source-too-large = That file is too large to be a solution.
page-loading-checker = Loading the checker…
page-failed = This could not be finished: { $value }
page-compare = See both runs side by side
page-watch = Watch the right run
page-copy-case = Copy the case
page-copied = Copied.
page-not-copied = The browser did not allow that. Select the text, and copy it yourself.
page-not-proof = That is not a proof: these few cases look only for the known mistakes.
page-question = Question { $value }
page-question-about = Run your program on this case yourself, and say what it did. A few cases are usually enough.
page-choosing-question = Choosing a case…
page-output = What your program printed
page-no-output = Type what it printed, or press one of the other buttons.
page-next = Next
page-crashed = It crashed
page-hung = It never finished
page-take-back = Change my last answer
page-solve-title = What is the answer to my case?
page-pasted-case = A case of either puzzle, or several cases of one
page-solve = Solve
page-solving = Solving…
page-watch-case = Watch
page-left-out = { $value } more cases are left out.
page-licences = Licences
page-downloading-python = Downloading Python ({ $value } MB)…
page-downloading-compiler = Downloading the compiler for C and C++ ({ $value } MB)…
page-building = Getting the program ready…
page-not-run = The program could not be checked.
page-stale = The code has changed since this result. Check it again.
page-show-line = Show line { $value }
page-copy-report = Copy the report
page-case-input = The case as text
page-board = The case as a board
page-trail = The line is the right way of the head.
page-ask-instead = Run it myself, and answer questions
page-output-about = Type the number, or paste the whole output, with any error message or “@” lines.
page-silent = It printed nothing
