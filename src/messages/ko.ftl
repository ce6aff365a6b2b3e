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

## Files

io-not-found = 파일이나 폴더를 찾을 수 없습니다
io-denied = 권한이 없습니다
io-is-folder = 파일이 아니라 폴더입니다
io-not-folder = 폴더가 아닙니다
io-exists = 파일이 이미 있습니다. 덮어쓰려면 --force를 붙이세요
io-full = 디스크가 가득 찼습니다
cannot-print = 결과를 출력할 수 없습니다: { $cause }

## Reading boards

read-no-board = 보드를 찾지 못했습니다
read-several-boards = 보드가 여러 개입니다. 이 명령은 보드 하나만 받습니다
read-line-too-long = 한 줄이 { $kib } KiB를 넘습니다
read-size-range = 보드의 세로와 가로는 각각 3 이상 { $most } 이하여야 합니다
read-size-mismatch = 크기 줄에는 세로 { $said_rows }, 가로 { $said_cols }인데 실제 보드는 세로 { $rows }, 가로 { $cols }입니다
read-surplus-row = 행이 남습니다. 크기 줄에 적힌 행은 { $expected }개입니다
read-run-together = 여기가 두 번째 보드의 시작인지 첫 번째 보드 안의 벽인지 알 수 없습니다
read-side-by-side = 한 보드의 행들인지 여러 보드를 나란히 놓은 것인지 알 수 없습니다
read-wall-or-comment = 각 행의 첫 #이 벽인지 주석 기호인지 알 수 없습니다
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

answer-solved = 기울이기 { $tilts }번: { $path }
answer-unsolvable = 탈출할 수 없습니다
answer-over-limit = { $limit }번 이하로는 탈출할 수 없습니다
answer-out-of-budget = 알 수 없음: 탐색 한도를 넘었습니다
step-start = 시작
stats = 살펴본 상태: { $positions }개
outside-problem = { $board }는 { $problem }번의 제한을 벗어납니다: { $why }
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
impossible-count = 이런 보드는 많아야 { $exist }개입니다
gen-out-of-time = 보드 { $count }개 중 { $found }개를 찾고 시간이 다 됐습니다. 아주 드물거나 없는 조건입니다. 더 찾으려면 --seconds를 늘리세요
progress-gen = 보드 { $count }개 중 { $found }개 찾음
hardest-no-room = 구슬 두 개와 구멍을 놓으려면 안쪽이 세 칸 이상이어야 합니다
hardest-result = 기울이기 { $tilts }번 ({ $standing })
hardest-none = 풀리는 보드가 없습니다 ({ $standing })
standing-proven = 최댓값으로 증명됨
standing-found = 찾은 것 중 최고
standing-interrupted = 중단될 때까지 찾은 것 중 최고
standing-shard = 조각 { $shard }에서 찾은 최댓값
progress-hardest = 지금까지 최고 { $tilts }번
progress-proof = { $percent }% 확인, 지금까지 최고 { $tilts }번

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

help-solve = 탈출에 필요한 최소 기울이기 횟수를 구합니다
help-solve-problem = 13459, 13460, 15644, 15653번 문제의 출력 형식 그대로 출력합니다
help-solve-json = 보드마다 JSON 한 줄을 출력합니다
help-solve-limit = N번까지만 기울입니다
help-solve-method = 너비 우선 탐색 또는 백트래킹(횟수 제한 필요)
help-solve-steps = 기울일 때마다 보드를 그립니다
help-solve-stats = 살펴본 상태의 수를 표준 오류로 알려 줍니다
help-solve-max-memory = 탐색에 쓸 메모리 한도(MiB)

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
