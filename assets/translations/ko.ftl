# Korean messages, in Fluent syntax. en.ftl has the same keys and arguments.

## Errors and notes

error = 오류
fix = 해결
note = 참고: { $note }
place = { $line행 } { $column열 }
cannot-read = 파일을 읽을 수 없습니다: { $cause }
cannot-write = { $path } 파일을 쓸 수 없습니다: { $cause }
cannot-print = 결과를 출력할 수 없습니다: { $cause }
too-large = 입력이 한도인 { $limit } MiB보다 큽니다
too-large-fix = 파일을 나누거나, 맞는 파일인지 확인하세요
not-text = 텍스트 파일이 아닙니다
not-text-fix = UTF-8, UTF-16 또는 CP949 일반 텍스트로 저장하세요
other-game = { $found } 시나리오인데 --game 값은 { $asked } 입니다
other-game-fix = --game 옵션을 빼세요
several-cases = 파일에 케이스가 { $count개 } 있습니다. 하나만 필요합니다
no-such-case = { $number번 } 케이스는 없습니다. 파일에는 { $count개가 } 있습니다
pick-case = --case N 으로 1부터 { $count } 사이에서 고르세요
in-case = 케이스 { $number }: { $note }
reading-keyboard = 키보드 입력을 기다립니다. 케이스를 붙여 넣고 Ctrl+D(Windows에서는 Ctrl+Z, Enter)를 누르세요
never-ends = 끝나지 않는 실행입니다. { $second초에 } 같은 상태가 되풀이되어 답이 없습니다
never-ends-fix = 뱀의 앞길을 막거나 edges = "wall" 로 바꾸세요
no-desktop = `desktop` 기능 없이 빌드되어 창을 열 수 없습니다
use-solve = `finfang solve FILE` 과 `finfang trace FILE` 은 창 없이 동작합니다

## Faults in both formats

bad-number = 범위를 벗어난 수입니다
number-range = { $least } 이상 { $most } 이하의 정수를 쓰세요
row-too-long = 이 행의 칸이 { $limit개를 } 넘습니다
side-fix = 보드의 한 변은 1칸부터 { $limit칸까지입니다 }
second-shark = 상어가 두 마리입니다
no-shark = 보드에 상어가 없습니다
turn-letter = `{ $letter }` 은(는) 방향 전환이 아닙니다
turn-letter-fix = 왼쪽은 L, 오른쪽은 D(또는 R)로 쓰세요
turn-order = { $second초의 } 방향 전환이 { $previous초보다 } 뒤가 아닙니다
turn-order-fix = 시간은 시작부터 셉니다. 1 이상이고 앞의 것보다 커야 합니다

## Faults in judge text

no-case = 케이스가 없습니다. 수만 있는 줄이 하나도 없습니다
no-case-fix = N 한 줄로 시작하는 채점 입력이나 `game =` 줄이 있는 시나리오를 주세요
ambiguous = 모호한 파일입니다. 상어로도 뱀으로도 읽힙니다
ambiguous-fix = --game shark 또는 --game snake 로 정하세요
reef-is-not-judged = 산호초는 채점 입력 형식이 없습니다
ends-early = { $wanted } 자리에서 입력이 끝났습니다
found-numbers = { $wanted } 자리에 수가 { $count개 } 있습니다
found-turn = { $wanted } 자리에 방향 전환이 있습니다
found-answer = { $wanted } 자리에 답이 있습니다
wanted-side = 보드 크기 N
wanted-side-fix = 각 케이스는 N만 있는 줄로 시작하세요
wanted-row = 수 { $side개로 } 된 { $row번째 } 행
rows-fix = N이 { $side이므로 } 수 { $side개씩 } { $side줄을 } 쓰거나 N을 고치세요
wanted-apple-count = 사과 개수 K
wanted-apple = 사과 { $count개 } 중 { $number번째 }(`행 열`)
apples-fix = N 다음 줄에 K를 쓰고 `행 열` 을 정확히 K줄 쓰세요
wanted-turn-count = 방향 전환 횟수 L
wanted-turn = 방향 전환 { $count개 } 중 { $number번째 }(예: `3 D`)
turns-fix = 사과 다음 줄에 L을 쓰고 `3 D` 같은 줄을 정확히 L줄 쓰세요
bad-side = 한 변이 { $side칸인 } 보드는 만들 수 없습니다
extra-row = N = { $side인데 } 행이 더 있습니다
extra-apple = K = { $count인데 } 사과가 더 있습니다
extra-turn = L = { $count인데 } 방향 전환이 더 있습니다
one-nine-fix = 상어는 9 하나로만 표시하세요
apple-off-board = ({ $row }, { $column })의 사과가 보드 밖에 있습니다
apple-off-board-fix = 행과 열은 1부터 { $side까지입니다 }
apple-on-start = 뱀이 출발하는 (1, 1)에 사과가 있습니다
apple-repeated = { $at의 } 사과가 중복됩니다
move-apple-fix = 사과를 옮기거나, 지우고 K를 줄이세요
stray-answer = 답으로 읽히는 줄인데, 앞에 답이 필요한 케이스가 없습니다
stray-answer-fix = 답은 케이스 아래에 하나만 적으세요. 메모라면 `:`, `=`, 화살표를 빼세요
wrong-count = 케이스 수 { $count }(으)로 읽히는데 파일에는 { $found개가 } 있습니다
wrong-count-fix = 수를 고치거나 이 줄을 지우세요
too-many-cases = 케이스가 한도인 { $limit개를 } 넘습니다
skipped-remark = { $line행 } `{ $remark }` 은(는) 메모로 보고 건너뛰었습니다. 데이터라면 수만 남기세요

## The judge's limits

outside-limits = 채점 제한을 벗어납니다: { $breaches }
breach = { $what } { $found } (허용: { $least }~{ $most })
breach-fish = 가장 큰 물고기
inexpressible = 채점 입력으로 나타낼 수 없습니다: { $things }
lacks-reef = 상어와 뱀이 함께 있는 보드
lacks-rectangle = 정사각형이 아닌 보드({ $rows } × { $columns })
lacks-rocks = 바위
lacks-nine = 크기가 9인 물고기
lacks-start = (1, 1)에서 오른쪽으로 출발하지 않는 뱀
lacks-rule = 규칙 { $rule }
left-out = 실행에 영향이 없는 다음 항목은 채점 입력에 담을 수 없어 뺐습니다: { $keys }

## Faults in scenario files

bad-toml = 올바른 TOML이 아닙니다: { $cause }
bad-toml-fix = 항목은 키 = 값 으로 쓰고, 글자는 "따옴표" 안에, 보드는 """ 사이에 쓰세요
newer-version = 파일의 version은 { $found인데 } 이 릴리스는 version { $known까지 } 읽습니다
newer-version-fix = Fin & Fang을 업데이트하세요
unknown-key = 알 수 없는 키 `{ $key }`
did-you-mean = `{ $key }` 을(를) 쓰려던 것인가요?
belongs-on-top = `{ $key }` 을(를) 첫 테이블보다 위로 옮기세요
belongs-under = `{ $key }` 을(를) `{ $table }` 테이블 안에 쓰세요
repeated-key = 키 `{ $key }` 이(가) 두 번 나옵니다
missing-key = 키 `{ $key }` 이(가) 없습니다
remove-it = 둘 중 하나를 지우세요
add-game = game = "shark", "snake", "reef" 중 한 줄을 넣으세요
add-board = board = """ 와 """ 사이에 한 줄에 한 행씩 보드를 그리세요
add-shark = 한 칸에 S를 놓으세요
add-snake = 한 칸에 > < ^ v 중 하나를 놓으세요
bad-value = `{ $key }` 에 쓸 수 없는 값입니다
want-string = "따옴표" 안에 글자를 쓰세요
want-one-of = { $words } 중 하나를 쓰세요
want-value = { $key } = 값 으로 쓰세요
want-table = 한 줄에 [{ $key }] 를 쓰고 그 아래에 키를 쓰세요
want-turns = turns = [[3, "D"], [5, "L"]] 처럼 쓰세요
want-arrows = 화살표 > < ^ v 만 1초에 하나씩 쓰세요
not-in-game = { $game } 게임에는 `{ $thing }` 을(를) 쓸 수 없습니다
not-in-game-fix = 지우거나 `game` 을 바꾸세요
second-snake = 뱀이 두 마리입니다
no-snake = 보드에 뱀이 없습니다
too-many-rows = 보드의 행이 { $limit개를 } 넘습니다
row-length = 이 행은 { $found칸인데 } 첫 행은 { $wanted칸입니다 }
row-length-fix = 모든 행의 칸 수를 맞추고, 수 사이는 띄어 쓰세요
empty-board = 보드가 비어 있습니다
unknown-cell = `{ $cell }` 은(는) 칸 기호가 아닙니다
unknown-cell-fix = 물은 . 바위는 # 물고기는 수, 상어는 S, 사과는 a, 뱀은 > < ^ v 로 쓰세요

## A run

direction-up = 위쪽
direction-left = 왼쪽
direction-right = 오른쪽
direction-down = 아래쪽
ending-no-prey = 닿을 수 있는 먹이가 없습니다
ending-hit-edge = 뱀이 벽에 부딪혔습니다
ending-hit-rock = 뱀이 바위에 부딪혔습니다
ending-hit-body = 뱀이 자기 몸에 부딪혔습니다
ending-hit-tail = 뱀이 자기 꼬리에 부딪혔습니다
ending-hit-shark = 뱀이 상어에 부딪혔습니다
ending-bitten = 상어가 뱀을 물었습니다
ending-starved = 상어가 굶주려 산호초를 지켰습니다
ending-fish-lost = 남은 물고기가 너무 적습니다
ending-cleared = 사과를 모두 먹었습니다
ending-board-full = 뱀이 보드를 가득 채웠습니다
ending-endless = 같은 상태가 되풀이되어 끝나지 않습니다
event-ate-fish = 상어가 { $at의 } 크기 { $size } 물고기를 먹었습니다
event-grew = 상어가 크기 { $size까지 } 자랐습니다
event-starving = 상어가 { $seconds초째 } 먹이를 찾지 못했습니다
event-ate-apple = 뱀이 { $at의 } 사과를 먹었습니다
event-apple-landed = { $at에 } 새 사과가 생겼습니다
event-turned = 뱀이 { $heading으로 } 돌았습니다
trace-second = { $second초 }: { $creatures }
trace-shark = 상어 { $at }, 크기 { $size }, 먹은 수 { $eaten }
trace-snake = 머리 { $at }, 길이 { $length }, 방향 { $heading }
trace-answer = 답: { $answer }

## verify and par

verifying = 확인 중
case-of-file = { $file }, 케이스 { $number }
verify-failed = 실패 { $name }: { $faults }
verify-no-answer = { $name } 건너뜀: 적힌 답이 없습니다
verify-unrelated = { $name } 건너뜀: 퍼즐로 읽히지 않습니다. 이유를 보려면 파일을 직접 지정하세요
verify-count = 통과 { $passed }, 실패 { $failed }
verify-unreadable = 읽지 못함 { $count }
verify-skipped = 건너뜀 { $count }
nothing-to-verify = 확인할 것이 없습니다
nothing-to-verify-fix = [expect] 테이블이 있는 시나리오, 답을 적은 채점 입력, 또는 NAME.in 과 NAME.out 쌍을 주세요
differs = { $what }: 기대한 값 { $wanted }, 실제 { $got }
out-not-number = `{ $word }` 은(는) 답이 아닙니다
out-count = 답은 { $answers개인데 } 케이스는 { $cases개입니다 }
out-fix = .out 파일에는 케이스마다 수 하나만 적으세요
solution-loses = solution이 { $second초에 } 집니다({ $ending })
solution-too-long = solution이 { $second초에 } 이긴 뒤에도 남아 있습니다
solution-too-short = solution이 이기기 전에 끝납니다
solution-illegal = solution의 { $second번째 } 이동은 할 수 없습니다
par-needs-shark = par는 상어 보드 전용인데 이것은 { $game } 보드입니다
par-report =
    BFS 상어: { $greedy초 }
    최선:     { $best초 } ({ $standing })
    경로:     { $route }
par-proven = 증명됨
par-unproven = 찾은 것 중 최선. 먹을 물고기가 { $fish마리를 } 넘으면 증명하지 않습니다

## check

stage-find = 틀리는 케이스를 찾는 중
stage-shrink = 케이스를 줄이는 중
stage-name = 알려진 실수와 비교하는 중
cannot-run = `{ $name }` 을(를) 실행할 수 없습니다: { $cause }
run-source-fix = `-- python3 solution.py` 처럼 인터프리터도 함께 쓰거나, 먼저 컴파일하세요
run-local-fix = 이 폴더의 프로그램은 ./{ $name } 처럼 쓰세요
run-quoted-fix = 셸을 거치지 않습니다. 전체를 따옴표로 묶지 말고 명령과 인자를 따로 쓰세요
run-missing-fix = 명령을 찾지 못했습니다. 철자와 설치 여부, PATH를 확인하세요
check-accepted = 맞았습니다. 케이스 { $cases개를 } 모두 통과했습니다.
verdict-wrong-answer = 이 케이스에서 틀렸습니다:
verdict-crash = 이 케이스에서 런타임 에러가 났습니다:
verdict-timeout = 이 케이스에서 시간을 초과했습니다:
check-expected = 정답: { $answer }
check-printed = 내 프로그램: { $output }
check-printed-nothing = 프로그램이 아무것도 출력하지 않았습니다.
check-printed-lines =
    프로그램 출력의 끝부분:
    { $output }
check-flooded = 프로그램이 1 MiB 넘게 출력해서 중단했습니다.
check-crashed = 프로그램이 비정상 종료했습니다({ $status }).
check-crashed-saying =
    프로그램이 비정상 종료했습니다({ $status }). 에러 출력의 끝부분:
    { $errors }
check-timed-out = 프로그램이 { $seconds초가 } 지나도 끝나지 않았습니다.
check-mistake =
    실수: { $id }
    { $explanation }
check-departs =
    { $second초에 } 올바른 실행과 달라집니다.
      올바른 실행: { $right }
      틀린 실행:   { $yours }
check-halts = 프로그램이 여기서부터 규칙대로 진행하지 못합니다
check-hint = 힌트: { $hint }
check-unnamed = 일치하는 알려진 실수가 없습니다. --save DIR 로 케이스를 저장하고 `finfang trace` 결과를 내 출력과 비교해 보세요.
saved-pair = { $path } 에 저장했고 답은 옆의 .out 파일에 있습니다
hint-no-program = 인터프리터가 프로그램을 찾지 못했습니다. 파일 이름과 현재 폴더를 확인하세요.
hint-reads-file = 프로그램이 input.txt 나 dev/stdin 같은 파일을 여는 것 같습니다. 채점기처럼 표준 입력에서 읽으세요.
hint-debug-lines = 답 말고 다른 것도 출력됩니다. 디버깅 출력을 지우거나 표준 에러로 보내세요.
hint-no-output = 답을 표준 출력으로 내보내세요. input.txt 같은 파일을 연다면 표준 입력에서 읽도록 바꾸세요.
hint-case-count = 맨 앞에 케이스 수를 주면 맞습니다. 채점기는 케이스 수 없이 케이스 하나만 줍니다.
hint-same-answer = 모든 케이스에 같은 답을 냈습니다. input.txt 같은 파일을 읽는다면 표준 입력에서 읽도록 바꾸세요.

## Known mistakes

mistake-nine-stays = 시작 칸에 9가 남아 있어 처음에는 벽이 되고, 상어가 9보다 커지면 먹이가 됩니다. 상어의 위치를 읽자마자 그 칸을 0으로 바꾸세요.
mistake-nine-travels = 9가 상어를 따라다녀서, 크기가 9를 넘으면 상어가 자기 자신을 먹이로 봅니다. 위치는 변수에만 두고 보드에 9를 쓰지 마세요.
mistake-search-order = 위, 왼쪽, 오른쪽, 아래 순서의 탐색이 처음 만난 물고기를 먹는데, 그것이 늘 가장 위·왼쪽은 아닙니다. 최단 거리의 물고기를 모두 모은 뒤 행과 열을 비교하세요.
mistake-unreachable-fish = 작은 물고기에는 언제나 갈 수 있다고 가정하지만, 큰 물고기에 막혀 못 갈 수도 있습니다. 보드에 먹이가 없을 때가 아니라 탐색이 먹이를 못 찾을 때 끝내세요.
mistake-manhattan = 큰 물고기가 없는 것처럼 행과 열의 차이로 거리를 잽니다. 큰 물고기를 돌아가는 너비 우선 탐색으로 거리를 구하세요.
mistake-late-visited = 큐에서 꺼낼 때 방문 표시를 해서, 넓은 곳에서는 같은 칸이 큐에 수없이 들어갑니다. 큐에 넣을 때 방문 표시를 하세요.
mistake-count-kept = 상어가 자랄 때 먹은 수를 초기화하지 않아 너무 빨리 또 자랍니다. 자랄 때마다 먹은 수를 0으로 되돌리세요.
mistake-starts-small = 상어가 크기 1로 시작해서 아무것도 먹지 못합니다. 크기 2로 시작하세요.
mistake-smallest-first = 더 작은 물고기를 먼저 먹지만, 크기는 먹을 수 있는지만 정합니다. 거리, 행, 열 순서로 고르세요.
mistake-equal-blocks = 상어와 크기가 같은 물고기를 벽으로 봅니다. 같은 크기는 지나갈 수 있고, 더 큰 물고기만 길을 막습니다.
mistake-left-first = 거리가 같을 때 가장 위보다 가장 왼쪽을 먼저 고릅니다. 행을 먼저, 열을 나중에 비교하세요.
mistake-apple-stays = 먹은 사과가 보드에 남아 있어 뱀이 돌아오면 또 먹습니다. 먹는 순간 사과를 지우세요.
mistake-tail-first = 충돌 검사 전에 꼬리를 먼저 치워서 머리가 그 칸에 들어갈 수 있습니다. 새 머리를 꼬리까지 포함한 몸과 먼저 비교한 뒤에 꼬리를 옮기세요.
mistake-tail-guessed = 다음 꼬리를 이웃한 몸 칸에서 추측하는데, 몸이 서로 맞닿으면 틀립니다. 몸을 순서대로 큐에 담으세요.
mistake-apples-shifted = 사과는 1부터, 보드는 0부터 세어서 사과가 한 행, 한 열씩 밀려 있습니다. 읽을 때 행과 열에서 1을 빼세요.
mistake-negative-heading = 왼쪽으로 돌 때 방향 인덱스가 음수가 되어 방향 배열을 벗어납니다. 왼쪽 회전은 (d + 3) % 4 로 계산하세요.
mistake-turn-gaps = X를 직전 방향 전환부터의 시간으로 읽습니다. X는 게임 시작부터 센 시간입니다.
mistake-past-last-turn = 뱀은 마지막 방향 전환 뒤에도 살 수 있는데, 목록의 끝을 넘어서 읽습니다. 남은 방향 전환이 있는지 먼저 확인하세요.
mistake-start-unmarked = 시작 칸을 몸으로 표시하지 않아, 꼬리가 아직 있는데도 머리가 들어갑니다. 첫 이동 전에 (1, 1)을 표시하세요.
mistake-turns-early = X초의 이동보다 방향 전환을 먼저 합니다. 먼저 이동하고, 그 초가 끝난 뒤에 도세요.
mistake-second-short = 부딪힌 그 1초를 세지 않습니다. 이동하기 전에 시간을 늘리고 그 시간을 출력하세요.
mistake-swapped-axes = 사과의 위치를 열, 행 순서로 읽습니다. 첫 번째 수가 행입니다.
