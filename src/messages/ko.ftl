## Common words

error = 오류
warning = 경고
fix = 해결
red-marble = 빨간 구슬(R)
blue-marble = 파란 구슬(B)
hole = 구멍(O)
standard-input = 표준 입력
place = { $file }, { $line }번째 줄 { $column }번째 글자
board-in-file = { $file }의 { $number }번째 보드
pasted = 붙여 넣은 내용

## Files

io-not-found = 파일이나 폴더를 찾을 수 없습니다
io-denied = 권한이 없습니다
io-is-folder = 파일이 아니라 폴더입니다
io-not-folder = 폴더가 아닙니다
io-exists = 파일이 이미 있습니다. 덮어쓰려면 --force를 붙이세요
io-full = 디스크가 가득 찼습니다
file-too-large = { $file }: 파일이 { $mib } MiB를 넘습니다
file-named-twice = { $file }: 한 파일을 두 가지 용도로 쓸 수 없습니다
written = 저장했습니다: { $file }
nothing-to-write = 반례가 없어 저장하지 않았습니다: { $file }
cannot-print = 결과를 출력할 수 없습니다: { $cause }

## Reading boards

read-no-board = 보드를 찾지 못했습니다
read-several-boards = 보드가 여러 개입니다. 이 명령은 보드 하나만 받습니다
read-line-too-long = 한 줄이 { $kib } KiB를 넘습니다
read-size-range = 보드의 세로와 가로는 각각 3 이상 { $most } 이하여야 합니다
read-size-mismatch = 크기 줄에는 세로 { $said_rows }칸, 가로 { $said_cols }칸이라고 적혀 있는데 실제 보드는 세로 { $rows }칸, 가로 { $cols }칸입니다
read-surplus-row = 행이 너무 많습니다. 크기 줄에 적힌 행은 { $expected }개입니다
read-run-together = 여기가 두 번째 보드의 시작인지 첫 번째 보드 안의 벽인지 알 수 없습니다
read-side-by-side = 한 보드의 행들인지 여러 보드를 나란히 놓은 것인지 알 수 없습니다
read-wall-or-comment = 각 행의 첫 #이 벽인지 주석 기호인지 알 수 없습니다
read-row-or-remark = 보드의 행인지 설명의 일부인지 알 수 없습니다
read-unreadable-rows = 행이 { $expected }개여야 하는데 읽을 수 있는 행이 없습니다
read-no-border = 보드를 둘러싼 벽이 없습니다
too-many-marbles = 구슬은 최대 { $most }개까지 놓을 수 있습니다
unknown-cell = 보드에 쓸 수 없는 문자입니다: '{ $found }'
row-width = 이 행은 { $expected }칸이어야 하는데 { $found }칸입니다
row-count = 행이 { $expected }개여야 하는데 { $found }개입니다
open-border = 가장자리는 모두 벽(#)이어야 합니다
missing = 보드에 { $thing }이 없습니다
fix-no-board = 첫 줄에 "N M"을 쓰고, 이어서 # . O R B로 된 M칸짜리 행을 N개 쓰세요
fix-unknown-cell = 벽은 #, 빈 칸은 ., 구멍은 O, 빨간 구슬은 R, 파란 구슬은 B로 쓰세요
fix-size-swapped = 세로와 가로가 바뀌었습니다. 이렇게 고치세요: "{ $rows } { $cols }"
fix-size = 보드가 맞다면 크기 줄을 이렇게 고치세요: "{ $rows } { $cols }"
fix-surplus-row = 크기 줄을 고치거나, 여기서 새 보드가 시작된다면 그 위에도 크기 줄을 쓰세요
fix-size-lines = 보드마다 위에 크기 줄 "N M"을 쓰세요
fix-side-by-side = 한 줄에 한 행씩 쓰고, 보드는 위아래로 놓으세요
fix-row-or-remark = 설명은 지우고 한 줄에 한 행씩만 쓰세요
fix-no-border = 보드의 둘레를 벽(#)으로 두르고, 크기에도 그 벽을 포함하세요

## Validating test files

valid = { $file }: { $problem }번의 올바른 입력입니다
invalid = { $file }: { $problem }번의 입력 조건에 맞지 않습니다 (위반 { $count }건)
violation-empty = 파일이 비어 있습니다
violation-too-large = 파일이 { $kib } KiB를 넘습니다
violation-utf16 = 파일이 ASCII가 아니라 UTF-16입니다
violation-mark = 파일이 BOM으로 시작합니다
violation-carriage-return = 줄은 LF로만 끝나야 하는데 CR이 들어 있습니다
violation-final-line-end = 마지막 줄 끝에 줄바꿈이 없습니다
violation-blank-line = 빈 줄이 있습니다
violation-space = 불필요한 공백이 있습니다
violation-size-line = 첫 줄은 정수 두 개를 공백 하나로 구분한 "N M"이어야 합니다
violation-size-range = N과 M은 3 이상 10 이하여야 합니다
violation-repeated = { $thing }은 하나만 있어야 합니다

## Solving

answer-solved = { $tilts }번 만에 탈출: { $path }
answer-unsolvable = 탈출할 수 없습니다
answer-over-limit = { $limit }번 이하로는 탈출할 수 없습니다
answer-out-of-budget = 알 수 없음: 탐색 한도를 넘었습니다
step-start = 시작
stats = 살펴본 상태: { $positions }개
outside-problem = { $board }: { $problem }번의 제한을 벗어납니다. { $why }
breach-size = 최대 크기는 10×10인데 { $rows }×{ $cols }입니다
breach-count = { $thing }이 하나여야 하는데 { $found }개입니다
backtrack-needs-limit = 백트래킹에는 횟수 제한이 필요합니다. --limit N을 주거나 제한이 있는 --problem을 고르세요
out-of-memory = { $board }: 메모리 { $mib } MiB를 다 써서 답을 알아내지 못했습니다. --max-memory를 늘려 보세요
out-of-positions = { $board }: 백트래킹이 탐색 한도를 넘어 답을 알아내지 못했습니다. --limit을 줄이거나 --method bfs를 쓰세요
progress-solve = 푸는 중, 지금까지 보드 { $boards }개

## Generating

seed-picked = 시드: { $seed }
impossible = 만들 수 없는 조건입니다: { $reason }
impossible-no-room = 구슬과 구멍, 벽이 보드 안에 다 들어가지 않습니다
impossible-tilts = 이런 보드는 많아야 { $most }번이면 풀립니다
impossible-blue = 파란 구슬이 도움이 되려면 파란 구슬이 있어야 하고 답이 2번 이상이어야 합니다
impossible-count = { $exist ->
        [0] 이런 보드는 없습니다
       *[other] 이런 보드는 많아야 { $exist }개입니다
    }
gen-out-of-time = 보드 { $count }개 중 { $found }개를 찾고 시간이 다 됐습니다. 아주 드물거나 없는 조건입니다. 더 찾으려면 --seconds를 늘리세요
gen-none-found = 그런 보드를 찾지 못했습니다. 다시 해 보거나 횟수를 줄여 보세요.
progress-gen = 보드 { $count }개 중 { $found }개 찾음
hardest-no-room = 구슬 두 개와 구멍을 놓으려면 안쪽이 세 칸 이상이어야 합니다
hardest-result = { $tilts }번 기울여야 합니다 ({ $standing })
hardest-none = 풀리는 보드가 없습니다 ({ $standing })
standing-proven = 최댓값으로 증명됨
standing-record = 알려진 최고 기록, 최댓값인지는 증명되지 않음
standing-beside-record = 이번 탐색의 최고 기록. 알려진 최고 기록은 { $record }번이며 --known으로 볼 수 있습니다
standing-beside-proof = 이번 탐색의 최고 기록. 증명된 최댓값은 { $most }번이며 --known으로 볼 수 있습니다
standing-new-record = 알려진 최고 기록 { $record }번을 넘었습니다
standing-interrupted = 중단될 때까지 찾은 것 중 최고
standing-shard = 조각 { $shard }에서 찾은 최댓값
progress-hardest = 지금까지 최고 { $tilts }번
progress-proof = { $percent }% 확인, 지금까지 최고 { $tilts }번

## Judging

task-problem = { $problem }번
task-tilt = 기울이기 연습
milliseconds = { $count }ms
seconds = { $count }초
verdict-ac = 맞았습니다
verdict-wa = 틀렸습니다
verdict-rte = 런타임 에러
verdict-tle = 시간 초과
verdict-mle = 메모리 초과
verdict-ole = 출력 초과
verdict-ce = 컴파일 에러
verdict-none = 채점 중단

judge-no-toolchain = { $language } 코드를 채점하려면 다음 중 하나가 필요한데, PATH에 제대로 실행되는 것이 없습니다: { $tools }
    아래 명령으로 설치한 뒤 터미널을 새로 여세요: { $command }
judge-no-scratch = 임시 폴더({ $folder })를 쓸 수 없습니다: { $cause }
judge-no-room = 임시 폴더({ $folder })가 있는 디스크에 남은 공간이 없어 채점하지 못했습니다
judge-no-command = { $name }: 그런 명령이 없거나 실행할 수 없는 파일입니다
judge-cannot-run = 프로그램을 실행할 수 없습니다: { $cause }
judge-panicked = 이 프로그램을 채점하다가 채점기에 오류가 났습니다. 코드의 문제는 아닙니다
judge-unknown-language = { $file }: 확장자가 .c, .cpp, .java, .py, .js, .rs, .go, .md, .ipynb 중 하나여야 합니다. --language로 언어를 알려 주거나 실행 명령을 직접 주세요: marbles judge -- 명령
judge-needs-language = 표준 입력으로 코드를 줄 때는 --language python처럼 언어를 알려 주세요
judge-damaged-notebook = { $file }, { $line }번째 줄 { $column }번째 글자: Jupyter 노트북이 아니거나 파일이 손상됐습니다
judge-no-program = { $file }: 입력을 읽고 답을 출력하는 코드 블록이 없습니다
judge-keep-lines = { $file }: { $first }~{ $last }번째 줄이 코드로 보이는데 문법에 맞지 않습니다. 코드만 남겨서 언어에 맞는 확장자로 저장하세요
judge-choose-block = { $file }: 어느 코드 블록을 채점할지 골라 주세요
judge-block = { $line }번째 줄부터 시작하는 { $language } 코드
judge-paste-instead = { $file }: 어느 부분이 프로그램인지 알 수 없습니다. 코드를 편집기에 직접 붙여 넣어 주세요.
board-skipped = { $why }. 이 보드는 건너뜁니다
progress-judge = { $stage }, 지금까지 { $runs }번 실행
progress-passed = { $stage }, 지금까지 보드 { $passed }개 통과
stage-building = 컴파일하는 중
stage-suite = 기본 테스트를 돌리는 중
stage-hunting = 새 보드로 반례를 찾는 중
stage-shrinking = 반례를 줄이는 중
stage-explaining = 원인을 찾는 중
stage-mending = 코드를 조금씩 고쳐 보는 중
stage-following = 탐색 과정을 분석하는 중
stage-waiting = 제한 시간이 지나기를 기다리는 중
stage-measuring = 탐색량을 재는 중
stage-running = 보드를 실행하는 중
stage-recording = 실행 과정을 기록하는 중
stage-verifying = 수정안을 채점하는 중
stage-reviewing = 받은 답변을 채점하는 중
stage-cutting = 꼭 필요한 수정만 가려내는 중

report-about = { $name }, { $task }{ $boards ->
        [0] {""}
       *[other] , 보드 { $boards }개 실행
    }
report-accepted = 보드 { $boards }개를 모두 맞혔습니다. 다만 모든 입력에서 맞는다는 보장은 없습니다.
report-passed-so-far = 중단할 때까지 보드 { $boards }개를 통과했고, 틀린 보드는 없었습니다.
report-still-running = 아직 실행 중
report-smaller-board = 더 작은 반례
report-other-board = 원인이 드러나는 다른 반례
report-hunt-longer = 반례를 더 찾아보려면 --seconds 옵션을 주세요.
report-board = 반례
report-expected = 정답
report-got = 내 코드의 출력
report-answers = 정답: { $expected } / 내 출력: { $got }
report-answers-mended = 정답: { $expected } / 위의 오류를 고쳤을 때의 출력: { $got }
report-got-once-mended = 위의 오류를 고쳤을 때의 출력
report-got-again = 같은 보드로 다시 실행했을 때의 출력
report-over-limit = 가장 빨라도 { $tilts }번 기울여야 해서 횟수 제한을 넘습니다.
report-unsolvable = 어떻게 기울여도 탈출할 수 없습니다. 각 방향으로 한 번 기울인 모습:
report-why = 원인
report-no-evidence = 실행 기록에서 짚어 줄 만한 줄을 찾지 못했습니다.
report-offer-run = 이 보드에서 코드가 실행되는 과정을 보려면 보드를 파일로 저장해 marbles run에 --trace를 붙이거나, --html PAGE를 붙여 다시 채점하세요.
report-offer-run-here = 이 보드에서 실행 과정을 따라가며, 예상과 처음 달라지는 곳을 찾아보세요.
report-fault = 오류 { $number }/{ $count }
report-rules = 하나씩 시험했을 때 어긴 규칙
report-warnings = 컴파일러 경고
report-look-at = { $count ->
       *[other] { $lines }번 줄을 보세요.
    }
report-to-watch = 어느 줄이 틀렸는지는 확정하지 못했습니다. 아래 { $count }개 줄을 살펴보세요. { $first }번 줄이 가장 의심스럽습니다.
report-with-sources = { $first }번 줄에서 생기는 문제입니다. 나머지는 그 줄에 값을 넘기거나 함께 실행되는 줄입니다.
report-errors-at = 오류가 난 줄은 다음과 같습니다.
report-edit = 고칠 내용
report-kept-back = 다음 힌트를 보려면 --tell { $step } 옵션을 붙여 다시 채점하세요.
report-fix = 수정안
retried = 지난번 반례
retried-right = ✓ 이제 맞음
retried-wrong = ✗ 아직 틀림
fix-found = 이렇게 고치면 기본 테스트와 새로 만든 보드를 모두 통과합니다.
fix-file-unchanged = 원본 파일은 바꾸지 않았습니다.
fix-none = 이 줄들을 조금씩 고쳐 보았지만 통과하는 수정은 찾지 못했습니다.
fix-no-lines = 고쳐 볼 줄을 찾지 못해서 수정을 시도하지 않았습니다.
fix-on-request = 먼저 직접 고쳐 보세요. --fix를 붙이면 이 줄들을 조금씩 고쳐 봅니다.
fix-in-part = 위의 수정은 해당 오류만 고칩니다. 나머지 오류 { $count }개({ $faults }번째)는 수정안을 찾지 못했습니다.
fix-not-enough = 위의 수정으로 해당 오류는 고쳐지지만, 모두 적용해도 아직 통과하지는 못합니다.
fix-out-of-work = 주어진 시간 동안 여러 가지로 고쳐 보았지만 통과하는 수정안은 찾지 못했습니다.
fix-not-possible = 이 프로그램은 수정안을 찾을 수 없습니다. Python, C, C++, Java, JavaScript 소스만 지원합니다.
answer-no-program = { $file }: 답변에 전체 코드가 없습니다. 바뀐 부분만 말고 전체 코드를 달라고 해 보세요
answer-other-language = { $file }: 답변은 { $language } 코드인데 내 코드는 { $own }입니다. { $own } 코드로 다시 받아 보세요
answer-not-for-the-exercise = --fix-from은 기울이기 연습에는 쓸 수 없고, 네 문제에만 쓸 수 있습니다
other-passes = 답변의 코드는 통과합니다
other-fails = 답변의 코드는 통과하지 못합니다: { $verdict }
other-unjudged = 답변의 코드를 끝까지 채점하지 못했습니다
other-got = 답변 코드의 출력
other-retried = 내 코드가 틀리는 보드 { $boards }개로 실행해 보니 그중 { $right }개를 맞힙니다.
other-mends = 오류 { $number }의 반례는 맞힙니다.
other-leaves = 오류 { $number }의 반례는 여전히 틀립니다.
other-all-needed = 주석, 들여쓰기, 이름을 빼면 내 코드에서 { $all }곳을 바꿨고, 필요 없는 수정은 없습니다.
other-some-needed = 주석, 들여쓰기, 이름을 빼면 내 코드에서 { $all }곳을 바꿨습니다. 그중 { $needed }곳만 고쳐도 통과하고, { $needless }곳은 바꿀 필요가 없었습니다.
other-some-for-speed = 주석, 들여쓰기, 이름을 빼면 내 코드에서 { $all }곳을 바꿨고, 수정안에는 { $kept }곳을 남겼습니다. 그중 { $quickening }곳은 꼭 필요하지 않을 수도 있습니다. 빼도 틀리는 보드는 없었지만, 코드가 너무 느려져서 끝까지 채점하지 못했습니다.
other-nothing-to-mend = 내 코드도 통과하므로 고칠 것이 없습니다.
other-is-rewrite = 하지만 아예 새로 짠 코드라서, 내 코드의 어디가 틀렸는지는 알려 주지 못합니다.
other-not-carried = 다만 수정 내용을 내 코드로 옮기지는 못했습니다. 컴파일되는 Python, C, C++, Java, JavaScript 코드이고 답변이 코드의 구조를 유지해야 옮길 수 있습니다.
other-ask-again = --ask를 붙여 채점하면 최소한만 고쳐 달라는 질문을 만들어 줍니다. 그 질문으로 다시 물어보세요.
other-ask-again-here = ‘질문으로 복사’를 누르면 최소한만 고쳐 달라는 질문이 복사됩니다. 그 질문으로 다시 물어보세요.
other-own = 내 코드
other-answers = 정답: { $expected } / 이 수정만 뺐을 때의 출력: { $got }
other-got-without = 이 수정만 뺐을 때의 출력
other-changes-here = 이 부분을 고쳐야 합니다.
question-opening = 아래 문제를 { $language } 코드로 풀었는데 통과하지 못합니다. 고치는 것을 도와주세요.
question-code = 제 코드
question-expected = 정답은 다음과 같습니다.
question-got = 제 코드는 이렇게 출력합니다.
question-findings = 채점기가 확인한 내용
question-findings-how = 채점기가 제 코드의 실행을 기록해서 알려 준 내용입니다. 좌표는 0부터 세는 (행,열)입니다. 다른 오류가 더 있을 수도 있습니다.
question-on-board = 이때의 보드는 다음과 같습니다.
question-lines = 문제가 되는 줄은 다음과 같습니다.
question-request = 부탁드립니다
question-request-how = 오류를 모두 찾아 고친 뒤, 전체 코드를 코드 블록 하나로 주세요. 되도록 적은 줄만 바꾸고, 변수 이름과 구조, 탐색 방식은 그대로 두세요. 무엇이 틀렸는지도 짧게 설명해 주세요.
following-no-source = 탐색 과정을 분석하려면 실행 명령 대신 소스 파일을 주세요.
following-not-in-language = 탐색 과정 분석은 Python, C, C++, Java, JavaScript만 지원합니다.
following-failed = 코드에서 구슬의 위치를 확실히 알아내지 못해 탐색 과정은 분석하지 못했습니다.
symptom-crash = 런타임 에러가 납니다.
symptom-runaway = 실행이 끝나지 않습니다.
symptom-other-text = 답이 아닌 내용을 출력합니다.
symptom-silence = 답을 출력하지 않습니다.
symptom-wrong-sign-of-no-win = 탈출할 수 없을 때 엉뚱한 수를 출력합니다.
symptom-exit-code = 종료 코드가 0이 아닙니다.
symptom-false-win = 탈출할 수 없는데 탈출했다고 답합니다.
symptom-missed-win = 탈출할 수 있는데 찾지 못합니다.
symptom-too-many = 필요한 것보다 많은 횟수를 답합니다.
symptom-too-few = 실제로 필요한 것보다 적은 횟수를 답합니다.
symptom-wrong-path = 횟수는 맞지만 경로가 틀립니다.
position = 빨강 { $red }, 파랑 { $blue }
marble-gone = 없음
way-left = 왼쪽으로
way-right = 오른쪽으로
way-up = 위로
way-down = 아래로
tilt-from = { $from }에서 { $way } 기울이면
effect-both-drop = { $tilt } 두 구슬이 모두 빠지므로 실패입니다.
effect-blue-drops = { $tilt } 파란 구슬이 빠지므로 실패입니다.
effect-wins = { $tilt } 빨간 구슬만 빠지므로 성공입니다.
effect-gives = { $tilt } { $to }에 멈춰야 합니다.
frame-from = 기울이기 전
frame-yours = 내 코드
frame-right = 규칙대로 { $tilt }
on-line = { $line }번째 줄: { $text }
step-lost = { $label } B 빠짐

mismatch-lines = 출력한 줄이 정답과 다릅니다.
mismatch-empty = 아무것도 출력하지 않았습니다.
mismatch-not-a-number = 출력이 정수로 시작하지 않습니다.
mismatch-number = 출력은 { $got }인데 정답은 { $expected }입니다.
mismatch-surplus = 출력의 첫 값은 정답과 같지만, 뒤에 다른 출력이 붙어 있습니다.
mismatch-no-path = 횟수는 맞지만 경로를 출력하지 않았습니다.
mismatch-letter = 경로의 { $tilt }번째 글자가 L, R, U, D가 아니라 '{ $found }'입니다.
mismatch-path-length = 경로가 { $expected }글자여야 하는데 { $found }글자입니다.
mismatch-blue-drops = 횟수는 맞지만, 경로대로 기울이면 { $tilt }번째에 파란 구슬이 빠집니다.
mismatch-no-win = 횟수는 맞지만, 경로대로 기울여도 빨간 구슬이 빠지지 않습니다.
build-silent = 컴파일러가 아무 설명 없이 종료 코드 { $code }번으로 끝났습니다. 코드에 문제가 있는지는 알 수 없습니다.
build-killed = 컴파일러가 도중에 시그널을 받고 강제 종료됐습니다. 코드에 문제가 있는지는 알 수 없습니다.
build-hung = 컴파일러가 끝나지 않아 { $seconds }초 만에 중단했습니다.
build-out-of-memory = 컴파일러가 메모리를 다 썼습니다. 초깃값을 준 아주 큰 배열이 있는지 보세요.
failure-time = 제한 시간 { $seconds }초를 넘겼습니다.
failure-no-end = 제한 시간은 { $seconds }초인데 { $longer }초가 지나도 끝나지 않았습니다.
failure-memory = 메모리 제한({ $megabytes } MiB)을 넘었습니다.
failure-exit-code = 종료 코드가 { $code }입니다. 0이 아니면 런타임 에러입니다.
flood-output = 출력이 { $megabytes } MiB를 넘었습니다.
flood-errors = 표준 오류(stderr)에 쓴 내용이 { $megabytes } MiB를 넘었습니다.
flood-file = 출력 파일(output.txt)에 쓴 내용이 { $megabytes } MiB를 넘었습니다.
signal-bad-access = 잘못된 메모리에 접근해 종료됐습니다(세그멘테이션 오류).
signal-stack-overflow = 스택이 넘쳐서 종료됐습니다.
signal-abort = 실행 도중 중단(abort)됐습니다. assert가 실패했거나, 예외를 잡지 않았거나, 스택이나 힙이 망가졌을 때 일어납니다.
signal-arithmetic = 0으로 나누기 같은 산술 오류로 종료됐습니다.
signal-illegal-instruction = 잘못된 명령어를 실행해 종료됐습니다.
signal-killed = 외부에서 강제로 종료됐습니다.
signal-other = { $signal }번 시그널을 받고 종료됐습니다.
elsewhere-right = 끝까지 푼 보드 { $boards }개는 모두 맞혔습니다.
elsewhere-unknown = 끝까지 푼 보드가 없어 답이 맞는지는 알 수 없습니다.
observation-constant-output = 모든 보드에서 출력이 같습니다
seen-constant-output = 정답이 서로 다른 보드 { $boards }개에서 출력이 모두 "{ $output }"입니다.
observation-no-output = 아무것도 출력하지 않습니다
seen-no-output = 보드 { $boards }개 모두에서 출력이 없습니다. 탐색 함수를 호출하는지, 그 결과를 출력하는지 확인하세요.
observation-only-exit-code = 답은 맞지만 종료 코드가 틀립니다
seen-only-exit-code = 보드 { $boards }개의 답은 모두 맞지만 종료 코드가 { $code }입니다. 0이 아니면 런타임 에러가 됩니다. C와 C++에서는 int main으로 선언하고 return 0으로 끝내세요.
observation-output-varies = 실행할 때마다 결과가 달라집니다
seen-output-varies = 반례를 두 번 실행한 결과가 서로 다릅니다. 손으로 따라가 봐도 원인이 안 보일 수 있습니다. 초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, 난수를 찾아보세요.
observation-too-slow = 너무 느립니다
seen-ends-late = 시간을 더 주자 반례를 { $seconds }초 만에 끝냈으니 무한 루프는 아닙니다. 같은 상태를 여러 번 탐색하는지 보세요.
seen-repeats = 반례에서 같은 상태를 되풀이해 탐색합니다. 중단할 때까지 { $visits }번 탐색했는데 서로 다른 상태는 { $distinct }개뿐입니다. 방문한 상태를 기록해 두고 건너뛰세요.
observation-endless-loop = 반복문에서 빠져나오지 못합니다
seen-endless-loop = 반례에서 { $line }번째 줄의 반복문이 탐색을 진행하지 않은 채 { $rounds }번 넘게 돌았습니다. 어떤 칸을 만나든 구슬이 움직이거나 반복문이 끝나는지 확인하세요.
observation-endless-recursion = 재귀가 끝나지 않습니다
seen-endless-recursion = 반례에서 { $line }번째 줄의 호출이 { $depth }단계까지 깊어지는 동안, 횟수 말고는 같은 값으로 되풀이해 호출했습니다. 횟수 제한에 닿거나 이미 방문한 상태에 오면 return 하세요.
observation-out-of-bounds = 배열의 범위를 벗어납니다
seen-out-of-bounds = 반례에서 { $line }번째 줄이 배열이나 컨테이너의 범위 밖을 읽거나 씁니다. 오류 없이 다른 변수의 값만 바뀔 수도 있습니다.
observation-zero-for-hole = 구멍을 숫자 0과 비교합니다
seen-zero-for-hole = { $line }번째 줄에서 숫자 0과 비교하는데, 보드에는 숫자 0이 없습니다. 구멍은 영어 대문자 O입니다.
observation-fits-other-problem = 다른 문제의 풀이로 보입니다
seen-other-problem = 출력이 모두 { $problem }번 문제의 정답입니다. 그 문제의 풀이라면 문제 번호를 바꿔서 채점하세요.
observation-missing-return = 값을 반환하지 않고 끝나는 함수가 있습니다
seen-missing-return = { $line }번째 줄에서 함수가 return 없이 끝납니다. 최적화해서 컴파일하면 그 뒤로 어떤 일이든 일어날 수 있습니다. 값을 반환하거나 함수를 void로 선언하세요.
observation-needs-edit-to-submit = 제출하기 전에 고칠 곳이 있습니다
seen-needs-edit = 채점은 했지만, 이대로 온라인 저지에 제출하면 통과하지 못합니다.
obstacle-opens-file = 파일을 엽니다. 표준 입출력만 쓰세요.
obstacle-reads-count = 테스트 케이스의 수를 먼저 읽습니다. 이 문제의 입력에는 보드 하나만 있습니다.
obstacle-prints-label = 답 앞에 "#1"을 출력합니다. 답만 출력하세요.
obstacle-header = { $name } 헤더는 Visual Studio나 Windows에만 있습니다. 이 줄을 지우세요.
obstacle-function = { $name } 함수는 Visual Studio에만 있습니다. scanf_s 대신 scanf를 쓰듯 표준 함수로 바꾸세요.
obstacle-void-main = void main을 int main으로 바꾸세요.
obstacle-odd-space = 여기부터 겉보기만 공백인 특수 문자가 섞여 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. 모두 보통 공백으로 바꾸세요.
obstacle-package = package 줄을 지우세요.
obstacle-class = { $name } 클래스의 이름을 Main으로 바꾸세요.
obstacle-sibling = { $name }에 있는 클래스를 씁니다. public을 떼고 이 파일 안으로 옮기세요.

note = 참고: { $note }
note-built-as-cpp = .c 파일을 C++로 컴파일했습니다. 제출할 때도 C++를 고르세요.
note-cpp-standard = C++17로는 컴파일되지 않아 C++{ $standard } 표준으로 컴파일했습니다. 제출할 때도 같은 표준을 고르세요.
note-pypy = 시간이 빠듯한 풀이이고, PyPy로 실행했습니다. 제출할 때도 PyPy를 고르세요.
note-cpython = 시간이 빠듯한 풀이이고, CPython으로 실행했습니다. PyPy를 설치하면 훨씬 빠른 PyPy로 실행합니다.
note-timed-in-browser = 브라우저에서는 프로그램이 더 느리게 실행됩니다. 느리기만 한 풀이라면 내 컴퓨터의 marbles judge에서는 통과할 수도 있습니다.
note-built-in-browser = 브라우저에서는 Clang과 libc++로 컴파일합니다. 온라인 저지에서 주로 쓰는 GCC는 #include가 빠진 코드처럼 여기서 안 되는 코드도 받아 줄 때가 있습니다.
note-interrupted = 채점이 중단되어 그때까지 알아낸 것만 보여 줍니다.
note-lowered = 이 컴퓨터에서 실행이 대체로 오래 걸려, { $tilts }번까지만 기울이는 복사본으로 원인을 찾았습니다. 내 코드의 출력으로 보여 주는 것은 모두 원본을 실행한 결과입니다.
note-capped = 채점에 주어진 시간이 다 되어 그때까지 알아낸 것만 보여 줍니다.
note-clock = 시간이 다 되어 오류 찾기를 일부 건너뛰었습니다. 더 빠르거나 한가한 컴퓨터에서는 더 많이 찾을 수도 있습니다.
limitation = 브라우저에서는 판정할 수 없습니다
limitation-stack = 함수 호출이 브라우저가 허용하는 깊이를 넘었습니다. 재귀가 끝나지 않는 것일 수도 있고, 스택이 더 큰 온라인 저지에서는 문제없을 수도 있습니다.
limitation-speed = 제한 시간을 넘겨서 끝났습니다. 브라우저에서는 프로그램이 더 느리므로 다른 곳에서는 시간 안에 끝날 수도 있습니다.
limitation-exceptions = 브라우저의 C++에서는 try, catch, throw를 쓸 수 없습니다. 코드가 틀린 것이 아니라 이 사이트의 한계입니다.
limitation-lacks = 브라우저에서는 쓸 수 없는 기능을 사용합니다.
limitation-command = 판정을 받으려면 내 컴퓨터에서 다음 명령을 실행하세요.
limitation-board = 이때의 보드

diagnosis-none = 자주 나오는 실수 가운데에서는 원인을 찾지 못했습니다.
diagnosis-whole = 아래 실수를 일부러 넣은 풀이와 비교해 보니, 보드 { $boards }개에서 출력이 모두 같았습니다.
diagnosis-in-part = 실행 결과에서 아래 실수가 확인됩니다. 다른 실수가 더 있을 수도 있습니다.
diagnosis-cut-short = 답을 출력한 보드가 너무 적어 어떤 실수인지 알 수 없습니다.
only-in-directions = { $name } ({ $directions } 방향에서만)
sign-past-limit = 11번 이상 기울여야 하는 보드 { $boards }개에서 탈출할 수 있다고 답합니다.
sign-never-above = { $tilts }번까지는 풀지만, 그보다 많이 기울여야 하는 보드는 하나도 풀지 못합니다.
sign-amid-text = 보드 { $boards }개에서 정답이 다른 출력 사이에 섞여 있습니다.
sign-sealed = 구멍에 닿을 수 없는 보드에서 출력이 "{ $output }"입니다.
sign-sealed-silent = 구멍에 닿을 수 없는 보드에서 답을 출력하지 않습니다.
sign-wins-after-loss = 파란 구슬이 먼저 빠져야만 빨간 구슬을 넣을 수 있는 보드에서도 탈출했다고 답합니다.
sign-only-oblongs = 가로와 세로가 다른 단순한 보드는 틀리고, 같은 보드를 벽으로 채워 정사각형으로 만들면 맞힙니다.
sign-paths-mend = 이것만 바로잡으면 경로가 모두 맞습니다.

mistake-limit-too-high = 10번을 넘겨 기울입니다
hint-limit-too-high = 10번 기울인 상태에서는 더 기울이면 안 되고, 그 뒤의 성공을 답으로 내서도 안 됩니다.
mistake-limit-too-low = 너무 일찍 포기합니다
hint-limit-too-low = 정확히 10번째에 성공해도 정답입니다. 15653번에는 횟수 제한이 아예 없습니다.
mistake-both-fall-missed = 파란 구슬이 같이 빠져도 성공으로 칩니다
hint-both-fall-missed = 빨간 구슬이 빠진 뒤에도 파란 구슬은 계속 굴러 따라 빠질 수 있습니다. 두 구슬을 끝까지 굴린 다음, 빨간 구슬을 확인하거나 겹친 구슬을 떼어 놓기 전에 파란 구슬부터 확인하세요.
mistake-blue-ends-search = 파란 구슬이 빠지면 탐색을 통째로 끝냅니다
hint-blue-ends-search = 파란 구슬이 빠지면 그 방향만 실패일 뿐, 다른 방향으로는 성공할 수 있습니다. continue를 써야 할 곳에 return이나 exit를 쓰지 않았는지 보세요.
mistake-blue-skips-directions = 파란 구슬이 빠지면 남은 방향을 건너뜁니다
hint-blue-skips-directions = 같은 상태에서 나머지 방향도 모두 기울여 봐야 합니다. 방향 반복문에서 continue 대신 break나 return을 쓰지 않았는지 보세요.
mistake-goes-on-after-loss = 파란 구슬이 빠진 뒤에도 계속 진행합니다
hint-goes-on-after-loss = 파란 구슬이 빠지면 빨간 구슬이 같이 빠졌든 아니든 실패이고, 거기서 더 기울이면 안 됩니다. 두 경우 모두 큐에 넣기 전에 건너뛰는지 확인하세요.
mistake-visited-red-only = 빨간 구슬의 위치만 방문 처리합니다
hint-visited-red-only = 빨간 구슬이 같은 칸에 있어도 파란 구슬의 위치가 다르면 다른 상태입니다. 방문 배열을 두 구슬의 좌표 네 개로 만드세요.
mistake-visited-separately = 두 구슬을 따로따로 방문 처리합니다
hint-visited-separately = 각 구슬이 와 본 칸이라도 둘이 동시에 그 자리에 있던 적은 없을 수 있습니다. 방문 배열을 구슬마다 두지 말고, 두 위치의 쌍으로 하나만 두세요.
mistake-marbles-overlap = 두 구슬이 한 칸에 겹칩니다
hint-marbles-overlap = 같은 벽으로 굴러간 두 구슬은 나란히 멈춥니다. 구멍이 아닌 같은 칸에 멈췄다면 더 많이 움직인 구슬을 한 칸 뒤로 되돌리세요.
mistake-wrong-marble-yields = 겹쳤을 때 엉뚱한 구슬을 한 칸 되돌립니다
hint-wrong-marble-yields = 뒤에서 출발해 더 멀리 굴러간 구슬이 한 칸 물러나야 합니다. 네 방향 모두에서 그래야 합니다.
mistake-fixed-marble-order = 늘 같은 구슬을 먼저 움직입니다
hint-fixed-marble-order = 뒤쪽 구슬이 아직 굴러가지 않은 앞쪽 구슬에 막혀 버립니다. 기울인 쪽 벽에 더 가까운 구슬부터 움직이세요.
mistake-wrong-marble-first = 뒤에 있는 구슬을 먼저 움직입니다
hint-wrong-marble-first = 앞에 있는 구슬이 먼저 굴러야 뒤의 구슬을 막지 않습니다. 어느 쪽이 앞인지는 좌우로 기울일 때는 열로, 상하로 기울일 때는 행으로 정해집니다.
mistake-tilt-ends-early = 구슬 하나가 멈추면 다른 구슬도 멈춰 버립니다
hint-tilt-ends-early = 하나가 멈춰도 다른 구슬은 계속 굴러갑니다. 둘 다 멈췄을 때만 반복문을 끝내세요. and를 써야 할 곳에 or를 쓰지 않았는지 보세요.
mistake-start-cells-block = 구슬의 시작 칸을 벽처럼 취급합니다
hint-start-cells-block = 구슬이 떠난 뒤에도 배열에 R, B 글자가 남아 있습니다. 입력받을 때 '.'으로 바꾸거나, '#'에서만 멈추게 하세요.
mistake-skips-when-red-stuck = 파란 구슬만 움직이는 경우를 건너뜁니다
hint-skips-when-red-stuck = 파란 구슬만 움직여도 길이 열리거나 빨간 구슬을 세워 줄 수 있습니다. 두 구슬이 모두 그대로일 때만 건너뛰세요.
mistake-not-shortest = 최소 횟수를 찾지 못합니다
hint-not-shortest = 깊이 우선 탐색은 긴 경로를 먼저 만날 수 있고, 방문 표시를 되돌리지 않으면 짧은 경로가 가려집니다. 큐를 쓰거나, 최솟값을 갱신하면서 돌아 나올 때 방문 표시를 지우세요.
mistake-count-off-by-one = 횟수가 하나 많거나 적습니다
hint-count-off-by-one = 빨간 구슬이 빠지는 마지막 한 번까지 세되, 시작 상태는 0번입니다. 횟수의 시작 값과, 1을 더하기 전후 중 언제 출력하는지 확인하세요.
mistake-one-cell-per-tilt = 한 번 기울일 때 한 칸만 움직입니다
hint-one-cell-per-tilt = 구슬은 막힐 때까지 굴러갑니다. while을 써야 할 곳에 if를 쓰지 않았는지 보세요.
mistake-rolls-over-hole = 구슬이 구멍을 지나쳐 버립니다
hint-rolls-over-hole = 구멍 너머에 빈 칸이 있어도 구슬은 구멍에 닿는 순간 빠집니다. 두 구슬 모두 한 칸 움직일 때마다 'O'인지 확인하세요.
mistake-direction-missing = 한 방향으로는 기울이지 않습니다
hint-direction-missing = 네 방향 중 하나가 아무 일도 하지 않습니다. 방향 배열의 값과 방향 반복문의 범위를 확인하세요.
mistake-wrong-no-solution-output = 탈출할 수 없을 때의 출력이 틀립니다
hint-wrong-no-solution-output = 탈출할 수 없으면 -1(13459번은 0)을 출력해야 합니다. 횟수 제한에 걸려 끝날 때와 더 볼 상태가 없어 끝날 때를 모두 확인하세요.
mistake-rows-columns-swapped = 세로와 가로를 헷갈렸습니다
hint-rows-columns-swapped = 첫 번째 수 N이 세로(행), 두 번째 수 M이 가로(열)입니다. 정사각형 보드에서는 드러나지 않으니 반복문의 범위와 배열 크기를 하나하나 확인하세요.
mistake-extra-output = 답 말고 다른 것도 출력합니다
hint-extra-output = 다른 글자가 섞이면 틀린 답이 됩니다. 디버그 출력을 지우고, 답을 출력했으면 바로 끝내세요.
mistake-path-letters-swapped = 경로의 방향 글자가 뒤바뀌었습니다
hint-path-letters-swapped = 움직임은 맞는데 붙인 글자가 다릅니다. 글자 배열의 순서가 방향 배열과 같은지 확인하세요.
mistake-path-reversed = 경로를 거꾸로 출력합니다
hint-path-reversed = 탈출한 상태에서 부모를 따라가면 마지막 방향부터 나옵니다. 출력하기 전에 경로를 뒤집으세요.

rule-drop = 빨간 구슬이 바로 옆 구멍에 빠진다
rule-no-solution = 탈출할 수 없으면 그렇다고 출력한다
rule-roll = 구슬이 끝까지 굴러간다
rule-hole = 굴러가다 구멍을 만나면 빠진다
rule-turn = 벽에서 멈추고, 거기서 다시 굴러간다
rule-both-drop = 파란 구슬이 뒤따라 빠지면 실패다
rule-blue-first = 파란 구슬이 먼저 빠지면 실패다
rule-search-on = 파란 구슬이 빠지는 방향이 있어도 탐색을 계속한다
rule-red-behind = 빨간 구슬이 파란 구슬 뒤에 멈춘다
rule-blue-behind = 파란 구슬이 빨간 구슬 뒤에 멈춘다
rule-vacated = 다른 구슬이 떠난 칸으로 굴러간다
rule-blue-only = 파란 구슬만 움직이는 경우도 탐색한다
rule-after-loss = 파란 구슬이 빠지면 거기서 더 진행하지 않는다
rule-path = 경로에는 기울인 방향의 글자를 적는다
rule-shortest = 두 길 중 짧은 쪽을 고른다
rule-ten = 딱 10번째에 탈출해도 성공이다
rule-eleven = 11번째의 탈출은 횟수 제한이 없는 문제에서만 성공이다
rule-wide = 보드는 가로로 길 수도 있다
rule-tall = 보드는 세로로 길 수도 있다

exported = { $problem }번의 테스트 { $count }개를 저장했습니다: { $folder }
export-other-tests = 이 명령이 쓰지 않은 테스트 { $count }개가 폴더에 남아 있습니다(예: { $first }). 정답이 이 문제에 맞는지 확인하세요
export-short-name = { $folder }: Kattis는 폴더 이름을 문제 ID로 쓰므로 영어 소문자와 숫자로만 지어야 합니다
check-bad-answer = { $file }: 이 입력의 정답이 아닙니다. { $why }
grade-found = { $layout ->
        [files] 파일 하나를 한 명으로 보아
        [folders] 폴더나 낱개 파일 하나를 한 명으로 보아
        [sections] 분반 안의 파일이나 폴더 하나를 한 명으로 보아
        [canvas] Canvas가 붙인 파일 이름으로
       *[moodle] Moodle이 붙인 제출물 이름으로
    } 학생 { $students }명을 찾았습니다(--layout { $layout })
grade-doubt-folder =
    { $file }에 프로그램이 여러 개 있는데, 한 학생의 것인지 알 수 없어 채점을 시작하지 않았습니다: { $files }
    한 학생의 제출물이면 --layout { $layout } 옵션을 붙이세요
    여러 학생이 든 분반이면 --layout sections 옵션을 붙이세요
grade-doubt-canvas =
    다음 파일이 한 학생의 것인지 여러 학생의 것인지 알 수 없어 채점을 시작하지 않았습니다: { $files }
    Canvas에서 내려받은 제출물이면 --layout canvas 옵션을 붙이세요
    파일마다 다른 학생이면 --layout files 옵션을 붙이세요
grade-skipped = 건너뜀: { $file } (프로그램이 없습니다)
grade-taken-for-class = { $file } 말고는 제출물이 없어 그 안의 내용을 반 전체로 보았습니다
grade-files = { $files }{ $more ->
        [0] {""}
       *[other] {" "}외 { $more }개
    }
grade-choice = 채점 대상: { $file } (함께 낸 파일: { $others })
grade-several = 어느 파일을 채점할지 알 수 없습니다: { $files }. 하나만 남기거나 파일을 따로 채점하세요
grade-nothing = 제출한 파일이 없습니다
grade-no-program-among = { $files }에서 프로그램을 찾지 못했습니다. 소스 파일, 노트북, 텍스트, zip에 든 C, C++, Java, Python, JavaScript, Rust, Go 코드만 읽을 수 있습니다
archive-too-many = zip 안의 zip까지 세면 압축 파일이 { $most }개를 넘습니다. 먼저 압축을 풀어 주세요
archive-damaged = { $file }: 손상됐거나 열 수 없는 방식의 zip 파일입니다
archive-locked = { $file }: 암호가 걸려 있습니다
archive-too-large = { $file }: 압축을 풀면 { $mib } MiB를 넘거나 파일이 { $entries }개를 넘습니다
archive-not-unpacked = { $file }의 압축을 풀지 못했습니다: { $cause }
grade-late = 지각
grade-to-index = 학생 목록으로
grade-nobody = 채점할 제출물이 없습니다
grade-failed = 채점하지 못함: { $name }: { $cause }
progress-grade = 채점하는 중, { $all }명 중 { $done }명 완료
grade-title = 채점 결과
grade-name = 이름
grade-verdict = 결과
grade-passed = 통과
grade-causes = 원인
grade-ungraded = 채점 불가
grade-unnamed = 흔한 실수 유형에 없음
grade-crash = 런타임 에러가 납니다
grade-wrong-step = 기울여서는 나올 수 없는 상태로 넘어갑니다
grade-missed-position = 최단 경로 위의 상태를 놓칩니다
grade-summary = { $problem }번: 채점한 { $all }명 중 { $accepted }명 정답{ $others ->
        [0] {""}
       *[other] , 판정 없음 { $others }명
    }
grade-identical = 같은 코드 묶음 { $group }
grade-hide-names = 이름 모두 가리기
grade-lesson = { $name }({ $students }명)
grade-answers = 정답: { $expected }, 이 풀이의 출력: { $got }
grade-answers-mended = 정답: { $expected }, 이 풀이에서 다른 실수를 고친 뒤의 출력: { $got }
grade-right-answer = 정답: { $expected }
grade-right-answer-mended = 정답: { $expected }. 이 풀이는 다른 실수를 고치고 나면 이 보드에서 틀립니다.
grade-example = 한 학생의 풀이
grade-tally = 실수별 학생 수
grade-symptoms = 증상별 학생 수(증상이 같아도 원인은 다를 수 있습니다)
grade-score = 테스트 { $total }개 중 { $passed }개를 통과했습니다.{ $left ->
        [0] {""}
       *[other] {" "}{ $left }개는 실행하지 못했습니다.
    }
grade-cut-short = {"*"} 실행하지 못한 테스트가 있어, 점수가 될 수 있는 범위를 적었습니다.

## After acceptance

work = 내 코드의 탐색량
work-so-far = 아직 틀린 보드는 없고 채점은 계속됩니다. 기다리는 동안 내 코드의 탐색을 살펴보세요.
work-tilts = 내 코드가 기울여 본 횟수: { $tilts }번
work-positions = 방문한 서로 다른 상태(시작 상태 포함): { $positions }개
work-all-positions = 갈 수 있는 서로 다른 상태(시작 상태 포함): { $positions }개
work-breadth-first = 너비 우선 탐색(BFS)이 기울여 보는 횟수: { $tilts }번
work-good = 중복 없는 탐색입니다. 시험 보드에서 { $tilts }번 기울여 상태 { $positions }개를 살폈습니다.
work-unmeasured = 실행 기록에서 기울이는 과정을 알아보지 못해 탐색량을 재지 못했습니다.
work-if-backtracking = 기울이는 순서를 모두 시도하는 코드라면, BFS로 바꿔서 탐색량을 크게 줄일 수 있습니다.
work-time = 가장 오래 걸린 실행은 { $time }입니다.
work-time-and-memory = 가장 오래 걸린 실행은 { $time }, 메모리는 { $mib }MiB 이하입니다.
work-repeat = 이미 탐색한 상태를 다시 탐색하는 곳
work-repeat-paths = 같은 상태에 { $first } 순서로 한 번, { $second } 순서로 또 한 번 도착했고, 두 번 모두 거기서부터 다시 탐색했습니다.
work-repeat-line = { $line }번 줄에서 다시 탐색합니다.
work-repeat-why = 앞으로 벌어질 일은 두 구슬이 지금 어디 있는지에만 달려 있고, 어떻게 왔는지와는 상관없습니다. BFS는 어느 상태든 가장 짧은 길로 먼저 도착하므로, 방문 표시를 해 두면 다시 탐색할 필요가 없습니다.
work-replay = 두 탐색을 나란히 놓고 한 상태씩 보기
work-frame-own = 내 탐색: { $path }
work-frame-again = 내 탐색(중복): { $path }
work-frame-breadth-first = BFS: { $path }
work-frame-done = BFS: 이미 끝남
work-way = BFS로 바꾸는 방법
work-missing = 보완할 점
work-lacks-visited = 이미 BFS로 탐색하고 있습니다. 방문 처리만 더하면 됩니다. 큐에 넣을 때 방문 표시를 하고, 이미 방문한 상태는 건너뛰세요.
work-parts = 기울이는 부분({ $tilt }번째 줄)은 그대로 두고, 탐색하는 부분({ $search }번째 줄)만 바꾸면 됩니다.
work-steps =
    재귀 호출하던 자리에서 상태와 기울인 횟수를 큐에 넣고, 반복문에서 하나씩 꺼내세요.
    큐에 넣을 때 두 구슬의 좌표를 한 쌍으로 방문 처리하세요. 이미 방문한 상태는 건너뛰고, 방문 표시는 되돌리지 않습니다.
    최솟값은 따로 관리하지 않아도 됩니다. 처음 찾은 답이 곧 최소 횟수입니다.
work-lesson = 짧은 풀이를 이렇게 바꾼 예 보기
work-lesson-pointer = 같은 언어의 짧은 풀이를 이렇게 바꾼 예를 보려면 --html PAGE를 붙여 다시 채점하세요.
work-remarks = 그 밖에 눈에 띈 점
work-four-tilts = 기울이는 코드를 네 번 썼습니다. 방향마다 다른 반복문({ $lines }번째 줄)으로 구슬을 굴립니다. 방향을 (dx, dy)로 받는 함수 하나면 충분합니다.
work-copies-grid = { $line }번째 줄이 탐색의 매 단계마다 보드를 복사합니다. 벽은 움직이지 않으니 두 구슬의 좌표만 들고 다니면 됩니다.
next-after-tilt = 이제 이 기울이기에 탐색을 붙여 13459번을, 그다음 13460번을 풀어 보세요.
next-unlimited-and-path = 다음으로 15653번과 15644번을 풀어 보세요. 15653번에는 10번 제한이 없어 백트래킹으로는 풀기 어렵고, 15644번은 경로까지 묻습니다.
next-unlimited = 다음으로 15653번을 풀어 보세요. 10번 제한이 없어서 백트래킹으로는 풀기 어려운 문제입니다.
next-path = 다음으로 경로까지 묻는 15644번을 풀어 보세요.

## Running on the user’s boards

run-headline = { $all }개 중 { $right }개 정답
run-board = 보드 { $number }: { $result }, { $time }
run-right = 정답
run-errors = 표준 에러(stderr)
run-no-board = 실행할 보드가 없습니다
run-too-many = 한 번에 보드 { $most }개까지 실행할 수 있습니다.

trace-heading = 한 줄씩 따라간 실행 과정
trace-reading = 입력을 읽는 부분({ $steps }단계)
trace-rounds = { $line }번 줄의 반복문이 같은 흐름으로 { $count }번 더 돕니다
trace-more = { $steps }단계가 더 있습니다. --html PAGE를 붙이면 전부 볼 수 있는 페이지를 저장합니다
trace-prints = { $text } 출력
unrecorded-language = 실행 과정은 Python, Java, C, C++, JavaScript에서만 볼 수 있습니다.
unrecorded-too-long = 코드가 너무 길어 실행 과정을 기록할 수 없습니다.
unrecorded-failed = 이 코드는 실행 과정을 기록하지 못했습니다. 코드의 잘못이 아니라 기록 기능의 한계입니다.
page-run-watch = 실행 과정 보기
page-run-over = 호출 넘기기
page-run-next-tilt = 다음 기울이기
page-run-line = { $n }번 줄
page-run-true = 조건이 참
page-run-false = 조건이 거짓
page-run-enters = { $n } 호출
page-run-gives = { $n } 반환
page-run-prints = { $n } 출력
page-run-wrong = 구슬의 위치가 규칙대로 굴린 결과와 다릅니다.
page-run-rules = 규칙대로 { $n } 기울이면
page-run-ends = 프로그램이 여기서 끝납니다.
page-run-crashed = 프로그램이 여기서 오류로 끝납니다.
page-run-cut = { $n }단계까지만 기록했습니다. 프로그램은 그 뒤에도 계속 실행됩니다.
page-run-differs = 기록한 실행의 출력이 원래 출력과 다릅니다. 난수를 쓰거나, 초기화하지 않은 변수나 배열 범위 밖을 읽으면 이럴 수 있습니다.
page-run-grid = 내 코드의 배열 { $n }
page-run-input = 보드
page-run-variables = 변수
page-run-unknown = 값을 알 수 없음: { $n }
page-run-queue = 큐 { $n } ({ $m }개)
page-run-calls = 실행 중인 함수
page-run-output = 지금까지의 출력
page-run-written-on = { $n }번 줄에서 넣은 값
page-run-how = 값을 누르면 그 값을 넣은 줄로, 코드의 줄을 누르면 그 줄이 다음에 실행될 때로 갑니다.
page-run-keys = 단축키: ← → 한 단계, ↓ 호출 넘기기, Page Down 다음 기울이기

## The exercise

exercise-no-tilts = 보드마다 그 아랫줄에 LDR처럼 기울일 방향을 쓰세요
exercise-too-many-tilts = 기울이는 횟수가 { $most }번을 넘습니다
exercise-broken = 어긴 규칙
exercise-also-broken = 다른 보드에서는 이 규칙도 어깁니다
exercise-discards = 굴린 결과를 변수에 받아 두어야 한다
exercise-rule-one-line-each = 기울일 때마다 한 줄씩만 출력한다
exercise-hint-one-line-each = 한 줄에는 공백으로 나눈 네 수나 win, lose만 씁니다. 디버그 출력은 표준 에러로 보내세요.
exercise-rule-coordinates = 빨간 구슬의 행과 열, 파란 구슬의 행과 열을 0부터 세어 출력한다
exercise-hint-coordinates = 출력한 수는 순서를 바꾸거나 세기 시작하는 곳을 옮기면 정답과 같아집니다. 왼쪽 위의 벽이 0행 0열입니다.
exercise-rule-direction = 구슬은 기울인 방향으로만 구른다
exercise-hint-direction = L과 R은 열만, U와 D는 행만 바꿉니다. L과 U는 좌표가 줄어드는 쪽입니다.
exercise-rule-roll = 구슬은 막힐 때까지 구른다
exercise-hint-roll = 다음 칸이 비어 있는 동안 한 칸씩 계속 옮기세요. 구슬이 처음 있던 칸도 빈 칸입니다.
exercise-rule-wall = 구슬은 벽 바로 앞에서 멈춘다
exercise-hint-wall = 옮기기 전에 다음 칸이 벽인지 먼저 확인하세요.
exercise-rule-red-drops = 빨간 구슬이 구멍에 닿으면 빠지고, 성공이다
exercise-hint-red-drops = 멈춘 칸만이 아니라 지나가는 칸마다 구멍인지 확인하세요.
exercise-rule-blue-drops = 파란 구슬이 구멍에 닿으면 빠지고, 실패다
exercise-hint-blue-drops = 파란 구슬도 같은 규칙으로 구릅니다. 이미 빠진 구슬은 길을 막지 않습니다.
exercise-rule-no-drop = 구멍에 닿은 구슬만 빠진다
exercise-hint-no-drop = 빠지지 않는 구슬이 빠졌다고 출력했습니다. 어느 구슬이 구멍에 있는지, 이전에 켠 플래그가 남아 있지는 않은지 확인하세요.
exercise-rule-blocked = 뒤 구슬은 앞 구슬 바로 뒤에서 멈춘다
exercise-hint-blocked = 두 구슬은 겹치지도, 서로 앞지르지도 않습니다. 앞 구슬부터 굴리거나, 따로 굴린 뒤 더 많이 움직인 구슬을 한 칸 되돌리세요.
exercise-rule-vacated = 다른 구슬이 떠난 칸으로는 굴러갈 수 있다
exercise-hint-vacated = 구슬이 다른 구슬의 출발 칸 앞에서 멈췄습니다. 두 구슬은 함께 구르므로, 길을 막는 것은 다른 구슬이 멈춘 칸뿐입니다.
exercise-rule-both-drop = 두 구슬이 모두 빠지면 실패다
exercise-hint-both-drop = 두 구슬을 끝까지 굴린 다음, 파란 구슬부터 확인하세요.
exercise-rule-stop-at-end = win이나 lose 뒤에는 아무것도 출력하지 않는다
exercise-hint-stop-at-end = 구슬이 빠졌으면 방향이 남아 있어도 반복을 끝내세요.
exercise-rule-go-on = 직전에 멈춘 자리에서 이어서 기울인다
exercise-hint-go-on = 같은 상태에서 처음 기울일 때는 맞게 동작합니다. 구슬의 좌표, 보드에 남은 R과 B, 플래그처럼 앞에서 기울인 뒤에 남는 것을 확인하세요.

## The page

progress-view = 푸는 중
view-out-of-memory = { $name }: 탐색 중 메모리를 다 써서 보여 줄 풀이를 찾지 못했습니다
view-no-browser = 브라우저를 열 수 없습니다({ $cause }). 아래 파일을 직접 열어 주세요

page-title = 구슬 탈출
page-no-script = 이 페이지를 보려면 JavaScript가 필요합니다.
page-replay-only = 이 보드는 상태가 { $n }개를 넘어 페이지에 다 담을 수 없습니다. 그래서 풀이 보기만 제공합니다.
page-play = 직접 풀기
page-watch = 풀이 보기
page-understand = 탐색 과정
page-copy = 보드 복사
page-copied = 복사했습니다
page-play-failing = 반례를 직접 풀어 보기
page-replay-step = 전체 { $m }단계 중 { $n }단계
page-step = 단계
page-loading = 탐색하는 중…
page-out-of-budget = 상태가 너무 많아 답을 찾기 전에 메모리를 다 썼습니다.
page-too-many = 이 보드는 상태가 { $n }개를 넘어 탐색 과정을 하나씩 보여 줄 수 없습니다.
page-board = 보드

page-tilts-made = 기울인 횟수
page-tilts-needed = 남은 최소 횟수
page-left = 왼쪽으로 기울이기
page-rightwards = 오른쪽으로 기울이기
page-up = 위로 기울이기
page-down = 아래로 기울이기
page-undo = 되돌리기
page-restart = 처음부터
page-hint = 힌트
page-show = 보기
page-hide = 숨기기
page-rescue = 막히기 전으로
page-how-to-play = 방향키나 버튼을 누르거나 보드를 끌어서 기울이세요.
page-how-to-swipe = 보드를 밀거나 화살표를 눌러 기울이세요.
page-goal = 빨간 구슬만 구멍에 넣으세요. 파란 구슬은 빠지면 안 됩니다.
page-goal-reds = 빨간 구슬을 모두 구멍에 넣으세요. 파란 구슬은 빠지면 안 됩니다.
page-goal-no-blue = 빨간 구슬을 남김없이 구멍에 넣으세요.
page-restarted = 처음으로 돌아왔습니다. 되돌리기를 누르면 하던 게임으로 돌아갑니다.
page-nothing-moves = 그쪽으로는 굴러갈 구슬이 없습니다.
page-hinted = { $n } 방향으로 기울이면 가장 빨리 탈출합니다.
page-won-best = 탈출 성공! 최소 횟수입니다.
page-won = 탈출 성공! { $n }번 만에도 할 수 있습니다.
page-lost = 파란 구슬이 빠져 실패했습니다. 되돌려서 다른 길을 찾아보세요.
page-lost-both = 파란 구슬도 같이 빠져 실패했습니다. 빨간 구슬이 먼저 빠졌더라도 성공이 아닙니다.
page-dead-end = 이 상태에서는 더 이상 탈출할 수 없습니다.
page-unsolvable = 이 보드는 어떻게 기울여도 탈출할 수 없습니다.

page-solution = 최단 풀이
page-step-of = { $m }번 중 { $n }번 기울였습니다.
page-how-to-step = 왼쪽, 오른쪽 방향키로도 넘길 수 있습니다.
page-first = 처음
page-back = 이전
page-next = 다음
page-next-tilt = 다음 줄
page-next-position = 다음 상태
page-next-layer = 다음 층
page-last = 끝
page-auto = 재생
page-pause = 멈춤

page-idea = 벽은 움직이지 않으니 바뀌는 것은 구슬의 위치뿐입니다. 빨간 구슬과 파란 구슬의 위치를 한 쌍으로 묶은 것을 ‘상태’라고 합니다. 작은 보드 하나가 상태 하나이고, 한 번 기울이면 다른 상태로 한 걸음 갑니다. 결국 칸 대신 상태 위를 걷는 미로 찾기입니다.
page-coordinates = 좌표 읽는 법
page-coordinates-how = R({ $n },{ $m }): 빨간 구슬이 { $n }행 { $m }열에 있다는 뜻입니다. board[행][열]처럼 왼쪽 위 벽에서 0부터 시작해 행은 아래로, 열은 오른쪽으로 셉니다.
page-twins = 빨간 구슬이 같은 칸에 있어도 다른 상태
page-twins-why = 상태 #{ $n }, #{ $m }에서 빨간 구슬의 칸은 같고 파란 구슬의 칸만 다릅니다. 빨간 구슬의 위치만 방문 처리하면 #{ $m } 상태를 이미 본 것으로 착각해 버리게 됩니다.
page-twins-on-path = 그런데 최단 풀이는 #{ $n } 상태를 지나갑니다.
page-twin-found = 빨간 구슬의 칸은 #{ $n } 상태와 같지만 파란 구슬의 칸이 다릅니다.
page-examined = 이 보드에서 살펴보는 상태의 수
page-breadth = 너비 우선 탐색(BFS)
page-backtrack = 백트래킹
page-unpruned = 가지치기 없는 백트래킹
page-gave-up = { $n }개에서 포기
page-queue = 큐
page-queue-empty = 비어 있음
page-queue-more = 외 { $n }개
page-code =
    큐 = [시작]; 방문 = {"{"}시작{"}"}
    while 큐가 비지 않은 동안:
      지금 = 큐의 맨 앞을 꺼낸다
      for 다음 in 네 방향으로 기울인 결과:
        if 파란 구슬이 빠짐: continue
        if 빨간 구슬이 빠짐: return 횟수
        if 다음 in 방문: continue
        다음을 방문과 큐에 넣는다
    return 탈출 불가
page-breadth-start = 큐에는 시작 상태 하나뿐입니다. 가까운 상태부터 보고, 같은 상태는 두 번 보지 않습니다.
page-breadth-take = 큐의 맨 앞에 있는 #{ $n } 상태를 꺼냈습니다. 이제 네 방향으로 기울여 봅니다.
page-breadth-new = { $n } 방향으로 기울이면 처음 보는 #{ $m } 상태가 됩니다. 큐의 맨 뒤에 넣습니다.
page-breadth-seen = { $n } 방향으로 기울이면 이미 본 #{ $m } 상태입니다. 더 짧은 길일 수 없으니 버립니다.
page-breadth-still = { $n } 방향으로는 아무것도 움직이지 않습니다. #{ $m } 상태 그대로이니 버립니다.
page-breadth-lost = { $n } 방향으로 기울이면 파란 구슬이 빠집니다. 이 방향만 버리고 탐색은 계속합니다.
page-breadth-step = 이 층을 다 봤으니 { $n }번 이하로는 탈출할 수 없습니다. 다음 층의 상태는 { $m }개입니다.
page-breadth-won = { $n }번째에 탈출했습니다. 앞의 층을 빠짐없이 봤는데도 탈출이 없었으니, 처음 찾은 이 길이 가장 짧습니다.
page-winning-path = 탈출 경로
page-breadth-exhausted = 큐가 비었습니다. 갈 수 있는 상태를 모두 봤으니 탈출할 방법은 없습니다.
page-start = 시작
page-layer = { $n }번 기울여 닿는 상태
page-waiting = 큐에서 대기 중
page-chip-new = 새 상태 #{ $n }
page-chip-seen = 이미 본 #{ $n }
page-chip-still = 그대로
page-chip-lost = 파란 구슬 빠짐
page-chip-won = 탈출!

page-backtrack-how = 한 길을 최대 { $n }번까지 따라가 보고, 되돌아와 다른 길을 갑니다. 직전과 같거나 반대인 방향, 제자리로 돌아오는 길은 건너뜁니다.
page-examined-so-far = 살펴본 상태
page-repeats = 그중 중복
page-best = 지금까지의 최소 횟수
page-line = 지금 따라가는 길
page-backtrack-start = 같은 상태에서 시작합니다.
page-backtrack-deeper = 한 번 더 기울였습니다.
page-backtrack-back = 되돌아와서 다른 방향으로 갔습니다.
page-backtrack-repeat = 이미 와 본 상태인데 또 탐색합니다.
page-backtrack-won = { $n }번 만에 탈출했습니다. 다른 길이 더 짧을 수도 있어 아직 멈출 수 없습니다.
page-backtrack-done = 모든 길을 가 봤습니다. 이제야 { $n }번이 최소임을 알 수 있습니다.
page-backtrack-none = 모든 길을 가 봤지만 { $n }번 안에는 탈출할 수 없습니다.
page-backtrack-cut = 탐색은 더 이어지지만 앞부분만 보여 줍니다.

## The problems

statement-story = 세로 N칸, 가로 M칸짜리 납작한 장난감 보드가 있습니다. 둘레는 벽으로 막혀 있고, 안에는 빨간 구슬과 파란 구슬, 구멍이 하나씩 있습니다. 구슬에는 손댈 수 없고 보드를 기울일 수만 있습니다. 목표는 빨간 구슬을 구멍으로 빼내는 것입니다.
statement-rules =
    보드는 왼쪽, 오른쪽, 위, 아래 중 한쪽으로 기울입니다. 두 구슬은 그쪽으로 동시에 구르고, 둘 다 멈출 때까지를 한 번으로 셉니다.
    구슬은 벽이나 이미 멈춘 다른 구슬 바로 앞에서 멈춥니다. 두 구슬이 한 칸에 같이 있을 수는 없습니다.
    구멍에 닿은 구슬은 곧바로 빠지고, 더는 길을 막지 않습니다.
    빨간 구슬만 빠지면 성공입니다. 파란 구슬이 빠지면 실패이고, 한 번 기울이는 동안 빨간 구슬이 먼저 빠졌더라도 마찬가지입니다.
statement-input =
    첫 줄에 N과 M이 주어집니다(3 ≤ N, M ≤ 10). 이어서 M글자짜리 줄이 N개 주어집니다. #은 벽, .은 빈 칸, 영어 대문자 O는 구멍, R은 빨간 구슬, B는 파란 구슬입니다.
    가장자리는 모두 벽입니다. O, R, B는 정확히 하나씩 있습니다.
statement-tilt = 구슬 탈출: 기울이기만 먼저
statement-tilt-task = 아직 탐색은 필요 없습니다. 주어진 순서대로 기울이면서, 그때마다 두 구슬이 어디에 있는지 구하세요.
statement-tilt-input = 마지막 줄에 기울일 방향이 공백 없이 1개 이상 100개 이하 주어집니다. 왼쪽은 L, 오른쪽은 R, 위는 U, 아래는 D입니다.
statement-tilt-output = 기울일 때마다 빨간 구슬의 행과 열, 파란 구슬의 행과 열을 한 줄에 출력합니다. 행과 열은 왼쪽 위에서 0부터 셉니다. 파란 구슬이 빠지면 좌표 대신 lose를, 빨간 구슬만 빠지면 win을 출력하고 끝냅니다.
statement-13459 = 구슬 탈출: 탈출할 수 있을까
statement-13459-task = 10번 이하로 기울여서 성공할 수 있는지 구하세요.
statement-13459-output = 성공할 수 있으면 1을, 없으면 0을 출력합니다.
statement-13460 = 구슬 탈출: 최소 횟수
statement-13460-task = 10번 이하로 기울여서 성공할 수 있다면, 최소 몇 번이면 되는지 구하세요.
statement-13460-output = 최소 횟수를 출력합니다. 10번 이하로는 성공할 수 없으면 -1을 출력합니다.
statement-15644 = 구슬 탈출: 탈출 경로
statement-15644-task = 10번 이하로 기울여서 성공할 수 있다면, 최소 횟수와 그때 기울이는 순서를 구하세요.
statement-15644-output = 첫 줄에 최소 횟수를, 둘째 줄에 기울이는 순서를 공백 없이 출력합니다. 왼쪽은 L, 오른쪽은 R, 위는 U, 아래는 D입니다. 최단 경로가 여럿이면 아무것이나 출력해도 됩니다. 10번 이하로는 성공할 수 없으면 -1만 출력합니다.
statement-15653 = 구슬 탈출: 횟수 제한 없음
statement-15653-task = 최소 몇 번 기울이면 성공할 수 있는지 구하세요. 횟수에는 제한이 없습니다.
statement-15653-output = 최소 횟수를 출력합니다. 어떻게 해도 성공할 수 없으면 -1을 출력합니다.
page-input = 입력
page-output = 출력

## The site

link-newer = 더 새로운 버전의 사이트에서 만든 링크입니다. 페이지를 새로 고치거나 보드를 글로 받아서 붙여 넣으세요.
link-cut-short = 링크의 뒷부분이 잘렸습니다. 링크 전체를 다시 복사해 주세요.
link-changed = 링크의 일부 글자가 바뀌어 보드를 읽을 수 없습니다. 다른 글자가 섞이지 않게 다시 복사해 주세요.
site-unknown-link = 링크가 손상됐거나 이 사이트에 없는 페이지입니다.
site-judge = 채점
site-problem = 문제
site-levels = 도전
site-boards = 보드
site-other-language = English
site-licences = 라이선스
site-origin = 백준 13459, 13460, 15644, 15653번에서 온 문제입니다. 코드트리의 ‘2개의 사탕’은 13460번과 입출력이 같습니다. 설명과 예제는 새로 썼습니다.
site-task-whole = 규칙과 예제 보기
site-task-understand = 탐색 과정 살펴보기
site-after-exercise = 연습 코드에서 이어 가기
site-after-exercise-list =
    보드를 읽는 부분과 기울이는 함수는 그대로 둡니다.
    방향 줄을 읽는 부분과 win, lose를 출력하는 반복문은 지웁니다.
    그 자리에 탐색을 씁니다. 시작 상태에서 네 방향으로 기울여 보고, 새로 나온 상태마다 다시 네 방향으로 기울이세요.
site-still-the-exercise = 아직 연습용 코드입니다. 이 문제에는 방향 줄이 주어지지 않으니, 그 부분을 탐색으로 바꿔 주세요.
site-failed = 코드가 아니라 사이트에 문제가 생겼습니다: { $n }
site-not-saved = 브라우저에 저장하지 못했습니다. 새로 고치면 작성한 내용이 사라집니다.
site-pitch = 예제는 다 맞는데 왜 틀렸을까요?
site-pitch-how = 내 풀이가 틀리는 작은 반례를 찾아 주고, 힌트를 하나씩 알려 드립니다.
site-way-example = 틀린 풀이로 체험하기
site-way-example-how = 거의 완성된 풀이가 보입니다.
site-way-paste = 내 풀이 붙여 넣기
site-way-paste-how = Python, Java, C, C++, JavaScript
site-way-exercise = 처음부터 시작하기
site-way-exercise-how = 기울이기부터 짜고, 탐색은 그다음에.
site-numbers = 백준 문제 번호입니다. 코드트리 ‘2개의 사탕’은 13460을 고르세요.
site-pitch-private = 코드는 이 브라우저 안에서만 실행되고 어디로도 전송되지 않습니다.
site-differences = 브라우저에서 판정이 달라질 수 있는 경우
site-differences-list =
    시간: 브라우저에서는 더 느리게 실행되고, Python은 PyPy가 아니라 CPython입니다.
    스택: 재귀 깊이가 온라인 저지보다 훨씬 얕습니다. 많아야 수천 단계이고, Safari에서는 그보다도 훨씬 얕습니다.
    Java: 스레드와 리플렉션을 쓸 수 없고, HashMap을 도는 순서가 다를 수 있습니다.
    C++: 예외를 쓸 수 없고 long은 32비트입니다.
    C와 C++: 배열 범위를 벗어나도 좀처럼 오류가 나지 않고, 다른 곳과 다른 값이 나올 수 있습니다.
site-language = 언어
site-editor = 내 코드
site-placeholder = 여기에 코드를 붙여 넣거나 파일을 끌어다 놓으세요.
site-open = 파일 열기
site-example = 오답 코드
site-run = 실행하기
site-submit = 채점하기
site-starter = 뼈대 코드
site-exercise = 연습
site-example-warning = 거의 완성된 풀이가 보입니다. 그래도 보려면 버튼을 한 번 더 누르세요.
site-run-boards = 실행할 보드
site-add-to-run = 실행할 보드에 넣기
site-tell-cause = 무엇이 틀렸나요?
site-tell-line = 어디가 틀렸나요?
site-tell-edit = 어떻게 고치나요?
site-elsewhere = 그래도 모르겠다면
site-ask-how = AI 챗봇이나 친구에게 물어보세요. 질문에는 규칙과 반례, 내 코드 전체가 들어갑니다.
site-ask = 질문으로 복사
site-ask-show = 질문 미리 보기
site-answer-how = 받은 답변을 통째로 붙여 넣으면, 맞는 코드인지 채점하고 꼭 필요한 수정만 골라 드립니다. 편집기의 코드는 바뀌지 않습니다.
site-answer = 답변 확인하기
site-tell-all = 항상 전부 보기
site-next-task = 다음 문제: { $n }
site-stop = 중단
site-empty = 편집기가 비어 있습니다. 코드를 붙여 넣거나 ‘오답 코드’를 눌러 보세요.
site-too-long = { $n } MiB를 넘어 프로그램으로 받을 수 없습니다.
site-replaced = 편집기의 내용을 바꿨습니다. 전에 있던 코드는 보관해 두었습니다.
site-restore = 이전 코드 되살리기
site-old-browser = 이 브라우저에서는 { $n } 코드를 실행할 수 없습니다. Chrome 119, Firefox 120, Safari 18.2 이상으로 업데이트하거나, 내 컴퓨터에 marbles를 설치하고 다음 명령을 실행하세요.
site-no-runtime = 이 사이트에서는 { $n } 코드를 실행할 수 없습니다. 내 컴퓨터에 marbles를 설치하고 다음 명령을 실행하세요.
site-downloading = 실행 환경을 내려받는 중(처음 한 번만): { $n } / { $m } MB
site-download-failed = 사이트의 일부를 내려받지 못했습니다. 사이트가 새 버전으로 바뀌었거나 인터넷 연결이 끊겼을 수 있습니다. 페이지를 새로 고쳐 주세요.
site-reload = 새로 고침
site-start-failed = 이 브라우저에서 실행 환경을 시작하지 못했습니다({ $n }). 다른 탭을 닫고 다시 채점하거나 다른 브라우저를 써 보세요.
site-found-first = 처음에 찾은 더 큰 반례
site-starting = 준비하는 중…
site-stopping = 중단하는 중…
site-stopped = 채점을 중단했습니다.
site-stale = 고치기 전의 코드에 대한 결과입니다. 다시 채점해 보세요.
site-stale-run = 고치기 전의 코드가 출력한 내용입니다. 다시 실행해 보세요.
site-stale-watch = 고치기 전 코드의 실행 과정입니다. 실행 과정 보기를 다시 눌러 보세요.
site-outdated = 결과가 나왔지만, 그사이 코드나 언어, 문제가 바뀌어서 보여 주지 않습니다. 다시 해 보세요.
site-tab-judge = 채점 결과
site-tab-run = 실행 결과
site-watch-soon = 채점이 끝나면 실행 과정이 열립니다. 바로 보려면 중단을 누르세요.
site-tab-watch = 실행 과정
site-earlier = 더 이전 코드…
site-line-count = { $n }줄
site-get-command = 내 컴퓨터에 marbles 설치하기
site-command-why = 명령줄 프로그램은 Rust, Go도 채점하고 브라우저의 제약도 없습니다. 처음 한 번만 몇 분 걸려 빌드합니다.
site-command-rust = 1. Rust 설치
site-command-rust-how = Windows용 명령입니다. Visual Studio 빌드 도구도 함께 설치한 뒤 터미널을 새로 여세요. 다른 운영체제:
site-command-source = 2. 소스 내려받기
site-command-install = 3. 내려받은 폴더에서 실행
site-command-judge = 4. 내 파일 채점
site-progress-not-saved = 브라우저에 저장하지 못해 이 기록은 남지 않습니다.
site-find-fix = 수정안 찾기
site-apply-fix = 수정안을 편집기에 적용
site-fix-clashes = 수정안이 바꿀 줄이나 그 옆 줄을 그사이 고쳤기 때문에 적용하지 않았습니다. 직접 고치거나 다시 채점해 보세요.
site-rules = 규칙
site-sample = 예제 { $n }
site-play-sample = 직접 해 보기
site-judge-this = 내 풀이 채점하기
site-level = { $n }단계
site-level-of = 최소 { $n }번
site-level-goal = { $n }번이면 탈출할 수 있습니다.
site-all-levels = 단계 목록
site-levels-how = 두 번이면 풀리는 보드부터 지금까지 알려진 가장 어려운 보드까지 도전해 보세요. 마지막 열 개는 크기별 최고 기록입니다. ✓는 성공, ★은 최소 횟수 성공입니다.
site-next-level = 다음 보드
site-paste = 보드 붙여 넣기
site-draw = 직접 그리기
site-draw-keys = 방향키로 옮기고 스페이스 바로 그립니다.
site-clear = 모두 지우기
site-redo = 되돌리기 취소
site-paste-cut = 앞의 보드 { $n }개만 보여 줍니다.
site-paste-more-errors = 읽지 못한 보드가 { $n }개 더 있습니다.
site-which-board = 보드
site-rows = 세로
site-cols = 가로
site-wall = 벽
site-floor = 지우기
site-red = 빨강
site-blue = 파랑
site-hole = 구멍
site-several = 구슬과 구멍을 여러 개 놓기
site-tilts = 횟수
site-random = 무작위 보드 만들기
site-play-board = 이 보드 풀기
site-edit-board = 이 보드 고치기
site-copy-link = 링크 복사
site-search-own = 내 보드의 탐색 과정을 보려면 ‘보드’에서 그리거나 붙여 넣으세요.

## The command line

usage-unknown = 여기에 쓸 수 없는 명령이나 옵션, 인자입니다: '{ $word }'
usage-similar = 혹시 이것을 찾으셨나요? { $similar }
usage-no-value = { $flag }에는 값이 필요합니다
usage-bad-value = { $flag }의 값이 잘못됐습니다('{ $value }'): { $why }
usage-conflict = 함께 쓸 수 없는 옵션입니다: { $flag }, { $other }
usage-repeated = 두 번 이상 쓸 수 없는 옵션입니다: { $flag }
usage-missing = 꼭 필요한 인자가 빠졌습니다: { $flag }
usage-unreadable = 명령줄을 이해할 수 없습니다 { $flag }
usage-see-help = 도움말: { $command } --help
value-choices = { $choices } 중에서 고르세요
value-number = { $least } 이상 { $most } 이하의 정수를 쓰세요
value-span = A..B에서 A는 B보다 클 수 없습니다
value-seconds = 5나 0.5처럼 초 단위로 쓰세요
value-limit = 2나 0.5처럼 0보다 큰 수를 초 단위로 쓰세요
value-share = 0.25나 25%처럼 0에서 1 사이의 비율을 쓰세요
value-shard = I/N 꼴로 쓰세요. I는 1 이상 N 이하입니다

help-marbles = 구슬 탈출 퍼즐을 풀고, 만들고, 내 풀이의 반례를 찾습니다
help-marbles-examples =
    marbles solve board.txt --steps
    marbles judge Main.java --problem 13460
    marbles view board.txt
help-usage = 사용법
help-commands = 명령
help-arguments = 인자
help-options = 옵션
help-examples = 예시
help-with-default = { $text } (기본값: { $value })
help-help = 도움말을 보여 줍니다
help-version = 버전을 보여 줍니다
help-lang = 메시지의 언어 (기본값: 시스템 언어)
help-files = 보드가 든 파일. 생략하거나 -를 쓰면 표준 입력을 읽습니다
help-problem = 문제 번호: 13459, 13460, 15644, 15653 중 하나
help-threads = 사용할 스레드 수 (기본값: 모든 코어)
help-seed = 난수 시드 (기본값: 새로 뽑아서 알려 줍니다)
help-force = 이미 있는 파일을 덮어씁니다
help-time-limit = 보드 하나의 시간 제한(초) (기본값: 2, Java 5, Python과 JavaScript 8)
help-memory-limit = 메모리 제한 (기본값: 512, Java와 Python, JavaScript 1024)

help-solve = 최소 몇 번 기울여야 탈출하는지 구합니다
help-solve-problem = 13459, 13460, 15644, 15653번 문제의 출력 형식 그대로 출력합니다
help-solve-json = 보드마다 JSON 한 줄을 출력합니다
help-solve-limit = N번까지만 기울입니다
help-solve-method = 너비 우선 탐색 또는 백트래킹(횟수 제한 필요)
help-solve-steps = 기울일 때마다 보드를 그립니다
help-solve-stats = 살펴본 상태의 수를 표준 오류로 알려 줍니다
help-solve-max-memory = 탐색에 쓸 메모리 한도(MiB)

help-judge = 내 코드가 틀리는 작은 반례와 그 원인을 찾습니다
help-judge-examples =
    marbles judge Main.java --problem 13460
    marbles judge --problem 15644 -- ./my-solver
help-judge-source = 소스 파일(C, C++, Java, Python, JavaScript, Rust, Go)이나 Markdown 글, 노트북. -는 표준 입력
help-language = 코드의 언어. 확장자로 알 수 없을 때 씁니다
help-block = 글이나 노트북에 풀이가 여러 개일 때 채점할 코드 블록의 번호
help-judge-command = 소스 파일 대신, -- 뒤에 프로그램을 실행하는 명령
help-judge-board = 이 파일의 보드를 먼저 넣어 봅니다
help-judge-seconds = 기본 테스트를 마친 뒤 새 보드로 반례를 찾을 시간(초) (기본값: 600개를 통과할 때까지, 최대 5초)
help-judge-seed = 반례를 찾을 때 쓰는 시드
help-judge-json = 결과를 JSON 객체 하나로 출력합니다
help-judge-fix = 더 오래 찾아보고 오류마다 고칠 내용을 보여 줍니다. 원본 파일은 바꾸지 않습니다
help-judge-ask = 보고서 대신 AI 챗봇이나 친구에게 보낼 질문을 Markdown으로 출력합니다. 질문에는 내 코드가 들어갑니다
help-judge-fix-from = 이 파일이나 챗봇 답변(-는 표준 입력)의 코드를 채점하고, 내 코드에 꼭 필요한 수정만 골라냅니다. 그 코드는 샌드박스 없이 내 권한으로 실행됩니다
help-judge-save = 반례를 이 파일에 저장합니다
help-judge-html = 틀린 보드와 그 실행 과정, 또는 맞은 프로그램의 탐색을 볼 수 있는 페이지를 저장합니다
help-judge-problem = 문제 번호: 13459, 13460, 15644, 15653 중 하나. 기울이기 연습은 tilt
help-judge-tell = 어디까지 알려 줄지: board(반례), cause(원인), line(줄), all(전부)
help-run = 내 프로그램을 원하는 보드로 실행하고, 출력한 것을 모두 보여 줍니다
help-run-examples = marbles run Main.java boards/first.txt
help-run-program = 소스 파일. judge와 같습니다
help-run-boards = 보드가 든 파일. 생략하거나 -를 쓰면 표준 입력을 읽습니다
help-run-problem = 문제 번호: 13459, 13460, 15644, 15653 중 하나. 기울이기 연습은 tilt
help-run-json = 보드마다 JSON을 한 줄씩 출력합니다
help-run-trace = 실행 과정을 한 줄씩 값과 함께 보여 줍니다
help-run-html = 처음 10개 보드의 실행 과정을 한 단계씩 볼 수 있는 페이지를 저장합니다
help-grade = 반 전체를 채점합니다. 다른 사람의 코드를 샌드박스 없이 실행하니 주의하세요
help-grade-examples = marbles grade submissions --problem 13460 --out grades
help-grade-paths = 제출물이 든 파일, 폴더, zip. 학생마다 하나씩이거나 Canvas, Moodle에서 내려받은 그대로
help-grade-layout = 학생을 나누는 기준: files(파일마다), folders(폴더마다), sections(분반 폴더 안의 항목마다), canvas, moodle. 분명하지 않을 때만 필요합니다
help-grade-out = 이 폴더에 grades.xlsx, grades.csv와 목록 페이지, 학생별 페이지를 저장합니다
help-grade-max-seconds = 학생 한 명의 채점을 이 시간(초)까지만 하고, 실행하지 못한 테스트는 점수 범위로 나타냅니다
help-grade-tell = 학생 페이지에 어디까지 알려 줄지: board(반례), cause(원인), line(줄), all(전부)
help-grade-json = 학생마다 JSON 한 줄을 출력합니다

help-export = 온라인 저지에 올릴 테스트 파일을 만듭니다
help-export-format = 001-이름.in/.out, 1.in/1.out, Kattis와 DOMjudge용 문제 패키지 중 하나
help-export-force = 전에 내보낸 파일을 지우고, 이름이 같은 파일은 덮어씁니다
help-export-dir = 저장할 폴더
help-export-board = 이 파일의 보드도 정답과 함께 넣습니다
help-check = 온라인 저지의 체커처럼 출력 하나를 검사합니다
help-check-input = 테스트의 입력
help-check-output = 검사할 출력
help-check-answer = 테스트에 저장된 정답. 이것도 검사합니다
help-check-report = testlib 체커처럼 결과를 이 파일에도 씁니다

help-view = 보드를 직접 풀어 보고 탐색 과정도 볼 수 있는 웹 페이지를 만듭니다
help-view-file = 보드 하나가 든 파일. -는 표준 입력
help-view-output = 브라우저를 열지 않고 이 파일에 저장합니다. -는 표준 출력

help-gen = 조건에 맞는 보드를 만듭니다
help-gen-examples =
    marbles gen --tilts 11 --count 1000 --seed 1
    marbles gen --rows 5..7 --cols 5..7 --unique --needs-blue
help-gen-rows = 가장자리를 포함한 세로 크기. 수 또는 범위
help-gen-cols = 가장자리를 포함한 가로 크기. 수 또는 범위
help-gen-count = 만들 보드의 수. 모두 서로 다릅니다
help-gen-walls = 안쪽 칸 중 벽의 비율. 예: 0.25 (기본값: 보드마다 다름)
help-gen-tilts = 횟수 제한이 없을 때의 최소 기울이기 횟수. 수 또는 범위
help-gen-unsolvable = 탈출할 수 없는 보드만 만듭니다
help-gen-unique = 최단 경로가 하나뿐인 보드만 만듭니다
help-gen-needs-blue = 파란 구슬이 없으면 더 오래 걸리거나 못 푸는 보드만 만듭니다
help-gen-reds = 빨간 구슬의 수
help-gen-blues = 파란 구슬의 수
help-gen-seconds = 이 시간이 지나면 그만둡니다 (기본값: 10초 동안 새 보드가 없을 때)

help-hardest = 주어진 크기에서 가장 많이 기울여야 하는 보드를 찾습니다
help-hardest-rows = 가장자리를 포함한 세로 크기(3~10)
help-hardest-cols = 가장자리를 포함한 가로 크기(3~10)
help-hardest-seconds = 탐색할 시간(초)
help-hardest-exact = 모든 보드를 확인해 최댓값을 증명합니다
help-hardest-shard = --exact의 작업을 N조각으로 나눠 I번째만 합니다
help-hardest-known = 저장된 기록을 출력합니다

help-tidy = 붙여 넣은 보드를 깔끔한 입력 형식으로 출력합니다
help-validate = 테스트 파일이 문제의 입력 형식에 정확히 맞는지 검사합니다
help-completions = 셸 자동 완성 스크립트를 출력합니다
help-completions-shell = bash, elvish, fish, powershell, zsh 중 하나
