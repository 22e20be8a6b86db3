# Korean messages, in Fluent syntax. en.ftl has the same keys and arguments.

## Errors and notes

error = 오류
fix = 해결
note = 참고: { $note }
place = { $line }행 { $column }열
cannot-read = 파일을 읽을 수 없습니다: { $cause }
special-file = 일반 파일이 아니라 파이프나 장치입니다
cannot-write = { $path } 파일을 쓸 수 없습니다: { $cause }
cannot-print = 결과를 출력할 수 없습니다: { $cause }
too-large = 입력이 한도인 { $limit } MiB보다 큽니다
too-large-fix = 파일을 나누거나, 맞는 파일인지 확인하세요
not-text = 텍스트 파일이 아닙니다
not-text-fix = UTF-8 일반 텍스트로 저장하세요
other-game = { $found } 시나리오인데 --game 값은 { $asked } 입니다
other-game-fix = --game 옵션을 빼세요
several-cases = 파일에 케이스가 { $count }개 있습니다. 하나만 필요합니다
no-such-case = { $number }번 케이스는 없습니다. 파일에는 { $count }개가 있습니다
pick-case = --case N으로 1부터 { $count } 사이에서 고르세요
in-case = 케이스 { $number }: { $note }
reading-keyboard = 키보드 입력을 기다립니다. 케이스를 붙여 넣고 Ctrl+D(Windows에서는 Ctrl+Z, Enter)를 누르세요
never-ends = 끝나지 않는 실행입니다. { $second }초에 같은 상태가 되풀이되어 답이 없습니다
never-ends-fix = 뱀의 앞길을 막거나 edges = "wall"로 바꾸세요
no-desktop = `desktop` 기능 없이 빌드되어 창을 열 수 없습니다
use-solve = `finfang solve FILE`과 `finfang trace FILE`은 창 없이 동작합니다

## Faults in both formats

bad-number = 범위를 벗어난 수입니다
number-range = { $least } 이상 { $most } 이하의 정수를 쓰세요
row-too-long = 이 행의 칸이 { $limit }개를 넘습니다
side-fix = 보드의 한 변은 1칸부터 { $limit }칸까지입니다
second-shark = 상어가 두 마리입니다
no-shark = 보드에 상어가 없습니다
turn-letter = `{ $letter }`은(는) 방향 전환이 아닙니다
turn-letter-fix = 왼쪽은 L, 오른쪽은 D(또는 R)로 쓰세요
turn-order = { $second }초의 방향 전환이 { $previous }초보다 뒤가 아닙니다
turn-order-fix = 시간은 시작부터 셉니다. 1 이상이고 앞의 것보다 커야 합니다

## Faults in judge text

no-case = 케이스가 없습니다. 수만 있는 줄이 하나도 없습니다
no-case-fix = N 한 줄로 시작하는 채점 입력이나 `game =` 줄이 있는 시나리오를 주세요
ambiguous = 모호한 파일입니다. 상어로도 뱀으로도 읽힙니다
ambiguous-fix = --game shark 또는 --game snake로 정하세요
mixed-games = 앞의 케이스와 다른 문제의 케이스입니다
mixed-games-fix = 상어 케이스와 뱀 케이스는 서로 다른 파일에 두세요
reef-is-not-judged = 산호초는 채점 입력 형식이 없습니다
ends-early = { $wanted } 자리에서 입력이 끝났습니다
found-numbers = { $wanted } 자리에 수가 { $count }개 있습니다
found-turn = { $wanted } 자리에 방향 전환이 있습니다
wanted-side = 보드 크기 N
wanted-side-fix = 각 케이스는 N만 있는 줄로 시작하세요
wanted-row = 수 { $side }개로 된 { $row }번째 행
rows-fix = N이 { $side }이므로 수 { $side }개씩 { $side }줄을 쓰거나 N을 고치세요
wanted-apple-count = 사과 개수 K
wanted-apple = 사과 { $count }개 중 { $number }번째(`행 열`)
apples-fix = N 다음 줄에 K를 쓰고 `행 열`을 정확히 K줄 쓰세요
wanted-turn-count = 방향 전환 횟수 L
wanted-turn = 방향 전환 { $count }개 중 { $number }번째(예: `3 D`)
turns-fix = 사과 다음 줄에 L을 쓰고 `3 D` 같은 줄을 정확히 L줄 쓰세요
bad-side = 한 변이 { $side }칸인 보드는 만들 수 없습니다
extra-row = N = { $side }인데 행이 더 있습니다
extra-apple = K = { $count }인데 사과가 더 있습니다
extra-turn = L = { $count }인데 방향 전환이 더 있습니다
one-nine-fix = 상어는 9 하나로만 표시하세요
apple-off-board = ({ $row }, { $column })의 사과가 보드 밖에 있습니다
apple-off-board-fix = 행과 열은 1부터 { $side }까지입니다
apple-on-start = 뱀이 출발하는 (1, 1)에 사과가 있습니다
apple-repeated = { $at }의 사과가 중복됩니다
move-apple-fix = 사과를 옮기거나, 지우고 K를 줄이세요
stray-answer = 답으로 읽히는 줄인데, 앞에 답이 필요한 케이스가 없습니다
stray-answer-fix = 답은 케이스 아래에 하나만 적으세요. 메모라면 `:`, `=`, 화살표를 빼세요
wrong-count = 케이스 수 { $count }(으)로 읽히는데 파일에는 { $found }개가 있습니다
wrong-count-fix = 수를 고치거나 이 줄을 지우세요
too-many-cases = 케이스가 한도인 { $limit }개를 넘습니다
half-commented = 이 케이스는 일부만 주석 처리되어 있습니다
half-commented-fix = 케이스의 모든 줄에 주석 표시를 붙이거나 모두 빼세요
too-many-numbers = 파일에 든 수가 케이스 { $limit }개 한도를 넘을 만큼 많습니다
answers-fix = 이 수들이 답이라면 케이스마다 아래에 하나씩 적거나, 모든 케이스의 위나 아래에 { $count }개를 모아 적으세요
skipped-numbers = { $line }행의 수는 케이스도 답도 아니어서 건너뛰었습니다
skipped-commented = { $line }행의 케이스는 다른 케이스와 달리 주석 처리되어 있어 건너뛰었습니다
skipped-more = 그 밖에 { $count }곳의 수를 건너뛰었습니다
skipped-wrapped = 주석, 문자열, 마크업 안의 수는 케이스와 맞지 않아 건너뛰었습니다
skipped-wrapped-error = 주석, 문자열, 마크업 안의 수는 건너뛰었습니다. 함께 읽으면 { $line }행에서 오류가 납니다: { $problem }
skipped-judge-text = 시나리오와 함께 있는 채점 입력은 건너뛰었습니다. 별도 파일로 옮기세요
skipped-remark = { $line }행 `{ $remark }`은(는) 메모로 보고 건너뛰었습니다. 데이터라면 수만 남기세요
unspaced-rows = 상어 보드의 행이라면 칸 사이를 띄어 쓰세요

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
lacks-body = 처음부터 두 칸 이상인 뱀
lacks-rule = 바뀐 `{ $rule }` 규칙
left-out = 실행에 영향이 없는 다음 항목은 채점 입력에 담을 수 없어 뺐습니다: { $keys }
export-results = 결과 저장(CSV)

## Faults in scenario files

bad-toml = 올바른 TOML이 아닙니다: { $cause }
bad-toml-fix = 항목은 키 = 값으로 쓰고, 글자는 "따옴표" 안에, 보드는 """ 사이에 쓰세요
too-many-tokens = 파일의 키, 값, 기호, 줄이 한도인 { $limit }개를 넘습니다
too-many-tokens-fix = 빈 줄과 주석을 지우고, 방향 전환은 [3, "D"] 꼴로 쓰세요. 이렇게 쓴 방향 전환과 보드는 세지 않습니다
newer-version = 파일의 version은 { $found }인데 이 릴리스는 version { $known }까지 읽습니다
newer-version-fix = Fin & Fang을 업데이트하세요
code-damaged = 공유 코드가 손상되었거나 잘렸습니다
code-damaged-fix = 코드나 링크 전체를 다시 복사하세요
code-newer = 더 새로운 버전에서 만든 공유 코드입니다
code-too-large = 공유 코드가 너무 커서 열 수 없습니다
code-too-large-fix = 보드를 파일로 보내 달라고 하세요
too-large-to-share = 보드나 게임이 너무 커서 공유 코드에 담을 수 없습니다
too-large-to-share-fix = 파일로 저장해서 전달하세요
unknown-key = 알 수 없는 키 `{ $key }`
did-you-mean = `{ $key }`을(를) 쓰려던 것인가요?
belongs-on-top = `{ $key }`을(를) 첫 테이블보다 위로 옮기세요
belongs-under = `{ $key }`을(를) `{ $table }` 테이블 안에 쓰세요
repeated-key = 키 `{ $key }`이(가) 두 번 나옵니다
missing-key = 키 `{ $key }`이(가) 없습니다
remove-it = 둘 중 하나를 지우세요
add-game = game = "shark", "snake", "reef" 중 한 줄을 넣으세요
add-board = board = """ 와 """ 사이에 한 줄에 한 행씩 보드를 그리세요
add-shark = 한 칸에 S를 놓으세요
add-snake = 한 칸에 > < ^ v 중 하나를 놓으세요
bad-value = `{ $key }`에 쓸 수 없는 값입니다
want-version = version = { $version }로 쓰세요
want-string = "따옴표" 안에 글자를 쓰세요
want-one-of = { $words } 중 하나를 쓰세요
want-value = { $key } = 값으로 쓰세요
want-table = 한 줄에 [{ $key }]를 쓰고 그 아래에 키를 쓰세요
want-turns = turns = [[3, "D"], [5, "L"]]처럼 쓰세요
want-arrows = 화살표 > < ^ v 만 쓰세요
want-flag = 따옴표 없이 true 또는 false를 쓰세요
known-names = 쓸 수 있는 이름: { $names }
curly-quote = { $mark } 기호는 둥근 따옴표라서 TOML에서 쓸 수 없습니다
curly-quote-fix = 곧은 따옴표(")로 바꾸고, 편집기의 따옴표 자동 바꾸기를 끄세요
empty-file = 파일이나 입력이 비어 있습니다
empty-file-fix = 저장했는지, 맞는 파일인지 확인하세요
body-misfit = `body`의 { $number }번째 화살표가 { $problem }
body-ahead = 머리가 향한 쪽을 가리킵니다
body-off-board = 보드 밖으로 나갑니다
body-crosses = { $at }에서 뱀의 몸과 겹칩니다
body-blocked = { $at }의 `{ $piece }` 칸과 겹칩니다
body-fix = 머리에서 꼬리로 가는 길을 몸 한 칸에 화살표 하나씩 쓰세요
idle-setting = `{ $key }` 설정은 이 보드에서 효과가 없습니다. { $reason }
idle-game = 이 규칙을 쓰는 게임: { $games }
idle-no-apple = 사과가 없습니다
idle-no-fish = 물고기가 없습니다
idle-chase = 머리를 쫓는 상어는 물고기를 먹지 않습니다
idle-seed = 사과가 다시 생길 자리만 정하는데, 다시 생기는 사과가 없습니다
file-disagrees = 실행 결과가 파일에 적힌 것과 다릅니다: { $faults }
not-in-game = { $game } 게임에는 `{ $thing }`을(를) 쓸 수 없습니다
not-in-game-fix = 지우거나 `game`을 바꾸세요
second-snake = 뱀이 두 마리입니다
no-snake = 보드에 뱀이 없습니다
too-many-rows = 보드의 행이 { $limit }개를 넘습니다
row-length = 이 행은 { $found }칸인데 첫 행은 { $wanted }칸입니다
row-length-fix = 모든 행의 칸 수를 맞추고, 수 사이는 띄어 쓰세요
empty-board = 보드가 비어 있습니다
unknown-cell = `{ $cell }`은(는) 칸 기호가 아닙니다
unknown-cell-fix = 물은 . 바위는 # 물고기는 수, 상어는 S, 사과는 a, 뱀은 > < ^ v로 쓰세요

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
ending-exhausted = 상어가 먹지 못하고 너무 멀리 헤엄쳐 지쳤습니다
ending-out-of-time = 제한 시간이 다 되었습니다
event-ate-fish = 상어가 { $at }의 크기 { $size } 물고기를 먹었습니다
event-grew = 상어가 크기 { $size }까지 자랐습니다
event-starving = 상어가 { $seconds }초째 먹이를 찾지 못했습니다
event-ate-apple = 뱀이 { $at }의 사과를 먹었습니다
event-apple-landed = { $at }에 새 사과가 생겼습니다
event-turned = 뱀이 { $heading }으로 돌았습니다
trace-second = { $second }초: { $creatures }
trace-shark = 상어 { $at }, 크기 { $size }, 먹은 수 { $eaten }
trace-snake = 머리 { $at }, 길이 { $length }, 방향 { $heading }
trace-answer = 답: { $answer }

## verify and par

verifying = 확인 중
case-of-file = { $file }, 케이스 { $number }
verify-failed = 실패 { $name }: { $faults }
verify-no-answer = { $name } 건너뜀: 적힌 답이 없습니다
verify-unrelated = { $name } 건너뜀: 퍼즐로 읽히지 않습니다. 이유를 보려면 파일을 직접 지정하세요
verify-link-above = { $name } 건너뜀: 자신이 들어 있는 폴더를 가리키는 링크입니다
verify-skipped-link = { $name } 건너뜀: { $problem }
dangling-link = 없는 경로({ $target })를 가리키는 링크입니다
stated-at = (기대한 값의 위치: { $line }행)
stated-in = (기대한 값의 위치: { $file }, { $line }행)
verify-count = 통과 { $passed }, 실패 { $failed }
verify-not-run = { $name } 프로그램은 실행하지 않았습니다. 파일에 적힌 답을 정답과 비교했을 뿐입니다. 프로그램을 검사하려면: finfang check { $name }
verify-unreadable = 읽지 못함 { $count }
verify-skipped = 건너뜀 { $count }
nothing-to-verify = 확인할 것이 없습니다
nothing-to-verify-fix = [expect] 테이블이 있는 시나리오, 답을 적은 채점 입력, 또는 NAME.in과 NAME.out 쌍을 주세요
differs = { $what }: 기대한 값 { $wanted }, 실제 { $got }
out-not-number = `{ $word }`은(는) 답이 아닙니다
out-count = 답은 { $answers }개인데 케이스는 { $cases }개입니다
out-fix = 답 파일에는 케이스마다 수 하나만 적으세요
solution-loses = solution이 { $second }초에 집니다({ $ending })
solution-too-long = solution이 { $second }초에 이긴 뒤에도 남아 있습니다
solution-too-short = solution이 이기기 전에 끝납니다
solution-illegal = solution의 { $second }번째 이동은 할 수 없습니다
par-report =
    BFS 상어: { $greedy }초
    최선:     { $best }초 ({ $standing })
    경로:     { $route }
par-proven = 증명됨
par-unproven = 찾은 것 중 최선. 먹을 물고기가 { $fish }마리를 넘으면 증명하지 않습니다
par-snake-report =
    최선: { $best }초 ({ $standing })
    경로: { $route }
par-searching = 탐색 중
progress-reading = 읽는 중
progress-writing = 쓰는 중
progress-second = 실행 중, 현재 초:
par-over-budget = 찾은 것 중 최선. 증명하려면 탐색 한도를 넘습니다
par-no-win = 이 보드는 이길 수 없습니다.
par-unknown = 탐색 한도 안에서는 이기는 경로를 찾지 못했습니다. 이길 수 있는지는 알 수 없습니다.
autopilot-playing = 플레이 중
autopilot-needs-snake = 자동 조종은 한 변이 { $limit }칸 이하인 뱀 보드에서만 쓸 수 있습니다
autopilot-needs-snake-fix = 그런 보드를 주거나, 파일을 빼고 빈 보드에서 실행하세요
autopilot-spread = 평균 { $mean }, 최소 { $least }, 최대 { $most }
autopilot-summary =
    게임: { $games }판 중 { $won }승 { $lost }패
    이동: { $steps }
    길이: { $length }
    시간: 한 판에 { $seconds }초

## check

stage-name = 알려진 실수와 비교하는 중
stage-build = 프로그램을 준비하는 중
check-usage = `finfang check sol.py`, `finfang check 아기상어 sol.py`, `finfang check 뱀 -- ./a.out`처럼 쓰세요
check-no-program = 검사할 프로그램을 적지 않았습니다
check-two-programs = 소스 파일과 `--` 뒤의 명령 중 하나만 적으세요
check-no-such-puzzle = `{ $name }`: 그런 문제는 없습니다. 아기상어(shark, 16236)나 뱀(snake, 3190)을 적으세요
unknown-language = { $name }의 언어를 알 수 없습니다
no-program-in = { $name }에서 입력을 읽고 답을 출력하는 프로그램을 찾지 못했습니다(검사할 수 있는 언어여야 합니다)
bad-notebook = 읽을 수 있는 노트북 파일이 아닙니다: { $cause }
unknown-language-fix = .py, .js, .java, .c, .cpp, .rs 파일이나 그런 코드가 든 .ipynb, .md, .txt 파일을 주세요. 다른 프로그램은 `finfang check shark -- ./a.out`처럼 `--` 뒤에 실행 명령을 쓰면 됩니다
no-toolchain = { $language } 실행 환경이 설치되어 있지 않거나 PATH에 없습니다(찾아본 명령: { $tried })
install-python = python.org에서 Python 3.7 이상을 설치하고 터미널을 새로 여세요
install-node = nodejs.org에서 Node.js를 설치하고 터미널을 새로 여세요
install-java = java와 javac가 함께 들어 있는 JDK를 설치하고 터미널을 새로 여세요
install-c = GCC나 Clang(Windows에서는 MinGW-w64)을 설치하거나, 직접 빌드한 뒤 `--` 뒤에 실행 명령을 쓰세요
install-rust = rustup.rs에서 Rust를 설치하고 터미널을 새로 여세요
does-not-compile =
    { $name }에 문법 오류나 컴파일 에러가 있어서 케이스를 돌리지 못했습니다:
    { $errors }
compiler-failed = { $language } 컴파일러가 끝나지 않았습니다
toolchain-broken =
    이 컴퓨터의 { $language } 도구가 빈 프로그램조차 빌드하지 못해서 케이스를 돌리지 못했습니다:
    { $errors }
scratch-failed = 임시 폴더에서 프로그램을 실행하지 못했습니다: { $cause }
scratch-failed-fix = 시스템 임시 폴더에 공간과 실행 권한이 있는지 확인하거나 TMPDIR(Windows에서는 TMP)로 다른 폴더를 지정하세요
sandbox-failed = 이 브라우저에서 프로그램을 실행하지 못했습니다: { $cause }
solved-case = { $game }: 정답은 { $answer }입니다. { $ending }.
change-input-file = { $name } 대신 표준 입력에서 읽으세요. 여기서는 그 파일에 케이스를 넣어 주었지만 백준에는 그런 파일이 없습니다.
change-line-ends = 입력을 "\r\n"이 아니라 "\n"으로 나누세요. 여기서는 Windows 줄바꿈으로 넣어 주었지만 백준의 입력은 그렇지 않습니다.
change-package = `package` 줄을 지우세요.
change-class = { $name } 클래스의 이름을 Main으로 바꾸세요.
change-header = { $name }을(를) include하는 줄을 지우세요. 백준에는 없는 헤더입니다.
change-void-main = `void main`을 `int main`으로 바꾸고, 그 안의 `return;`은 `return 0;`으로 바꾸세요.
change-name = Windows에만 있는 `{ $name }` 대신 `{ $usual }`을(를) 쓰세요.
change-remove-call = Windows에만 있는 `{ $name }` 호출을 지우세요.
change-include = `#include <{ $name }>`을(를) 추가하세요.
change-clash = `{ $name }`은(는) 표준 라이브러리에도 있는 이름이니 다른 이름으로 바꾸세요.
stage-find = 반례를 찾는 중
stage-shrink = 반례를 줄이는 중
puzzle-shark = 아기 상어(16236)
puzzle-snake = 뱀(3190)
puzzle-unknown = 두 문제 모두 쉬운 케이스부터 틀려서 어느 문제의 풀이인지 알 수 없습니다
puzzle-tried = { $puzzle } 케이스에서: { $reply }
puzzle-unknown-fix = `finfang check 아기상어 sol.py`나 `finfang check 뱀 sol.py`처럼 문제를 먼저 적으세요
    .web = 위에서 문제를 고른 뒤 다시 검사하세요
other-puzzle = 이 프로그램은 { $asked } 문제가 아니라 { $puzzle } 문제의 풀이입니다
other-puzzle-fix = 문제 이름에 `{ $name }`를 적으세요
    .web = 위에서 그 문제를 고른 뒤 다시 검사하세요
check-no-counterexample = { $puzzle } 케이스 { $cases }개에서 반례를 찾지 못했습니다.
check-refused = 이대로 제출하면 백준에서 통과하지 못합니다. 다만 { $puzzle } 케이스 { $cases }개에서 반례는 찾지 못했습니다.
verdict-wrong-answer = 틀렸습니다: 정답이 { $answer }인 케이스에서 { $number }을(를) 출력합니다.
verdict-no-answer = 틀렸습니다: 정답이 { $answer }인 케이스에서 정수를 출력하지 않습니다.
verdict-noisy = 틀렸습니다: 답 말고 다른 것도 출력합니다.
verdict-crash = 런타임 에러: 프로그램이 에러로 멈춥니다.
verdict-timeout = 시간 초과: 프로그램이 제시간에 끝나지 않습니다.
verdict-flooded = 출력 초과: 프로그램이 끝나지 않고 계속 출력합니다.
verdict-memory = 메모리 초과: 백준이 허용하는 것보다 메모리를 많이 씁니다.
verdict-flaky = 실행할 때마다 결과가 달라집니다: 같은 케이스 하나만 돌렸는데도 결과가 서로 달랐습니다.
verdict-and-changes = { $verdict } 그와 별개로, 아래의 이유 때문에도 이대로는 백준에서 통과하지 못합니다.
check-flaky = 초기화하지 않은 변수나 배열, 범위를 벗어난 인덱스, set의 순서나 난수에 기대는 부분이 있는지 살펴보세요.
check-case =
    반례:
    { $input }
check-case-below = 반례는 { $lines }줄이라 맨 아래에 있습니다.
check-own-case = { $name }에서 틀립니다. 아래의 반례는 그 케이스이거나, 같은 식으로 틀리는 더 작은 케이스입니다.
check-own-cases = --tests에서 가져와 먼저 돌리는 { $puzzle } 케이스: { $count }개
check-stopped-early = 반례 줄이기를 도중에 멈췄으니 더 작은 반례가 있을 수 있습니다.
check-took-block = 파일에 프로그램이 여러 개 있어서 { $line }번째 줄에서 시작하는 것을 검사했습니다.
check-took-cell = 노트북에 프로그램이 여러 개 있어서 { $cell }번째 셀에서 시작하는 것을 검사했습니다.
checking-files = 검사 중
row-passed = 통과
row-to-change = 수정
row-failed = 실패
row-not-run = 불가
row-changes = 답은 맞지만 제출 전에 고칠 것이 { $changes }가지 있습니다
row-cases = { $puzzle } 케이스 { $cases }개
class-summary = 파일 { $files }개: 통과 { $passed }개, 실패 { $failed }개, 실행 불가 { $not_run }개
class-to-change = 통과한 파일 중 { $count }개는 이대로 제출하면 백준에서 통과하지 못합니다.
class-mistakes = 실수별 인원:
class-unnamed = 알려진 실수가 아님
class-empty = { $name }에 검사할 프로그램이 없습니다
class-no-program = { $name }에는 프로그램이 없어서 건너뜁니다
class-watch = --watch는 프로그램 하나의 실수를 보여 주니 파일을 하나만 적으세요
csv-would-replace = { $name }은(는) .csv 파일이 아니라서 결과로 덮어쓰지 않습니다
csv-would-replace-fix = `--csv results.csv`처럼 --csv 바로 뒤에 결과 파일의 이름을 적으세요
tests-left-out = { $name }은(는) 백준에서 나올 수 없는 입력이라 뺍니다: { $reasons }
tests-none = { $name }에 백준에서 나올 수 있는 케이스가 없습니다
check-clashed = 케이스 하나가 여러 개를 동시에 돌릴 때만 틀려서 나머지는 하나씩 돌렸습니다. 같은 파일을 함께 쓰고 있을 수 있습니다. --jobs 1을 주면 처음부터 하나씩 돌립니다.
check-flooded = 출력이 너무 많아서 중단했습니다(출력 초과).
check-out-of-memory = 메모리를 1 GiB 넘게 써서 중단했습니다(메모리 초과). 끝없이 커지는 큐나 리스트가 있는지 살펴보세요.
    .web = 메모리가 부족해서 중단했습니다(메모리 초과). 끝없이 커지는 큐나 리스트가 있는지 살펴보세요.
check-over-memory = 메모리를 { $used } MB 이상 썼는데 백준의 제한은 { $allowed } MB입니다. 필요 이상으로 큰 배열이 있는지 살펴보세요.
check-endless = 이 케이스는 계산할 양이 아주 적으니, 느린 것이 아니라 무한 루프일 가능성이 큽니다.
check-two-mistakes = 실수가 두 가지입니다. 둘을 함께 놓아야 모든 출력이 설명됩니다.
check-judge-misses = 이 실수가 있는 코드가 백준에서 통과한 적이 있습니다. 채점 데이터가 이 경우를 놓칠 수 있습니다.
check-unnamed = 알려진 실수 중에는 들어맞는 것이 없습니다.
check-never-answered = 가장 쉬운 케이스를 포함해 어떤 케이스도 통과하지 못했습니다.
check-right-run = 올바른 진행:
check-features = 이 반례의 특징:
check-changes = 제출하기 전에 고쳐야 할 것:
check-commands =
    반례를 화면으로 보거나 1초씩 출력하려면:
    { "  " }{ $watch }
    { "  " }{ $trace }
change-debug-lines = 디버깅 출력을 지우세요. 여기서는 마지막 줄만 채점했지만 백준은 출력 전체를 봅니다.
change-label = 답 앞뒤에 아무것도 붙이지 말고 숫자만 출력하세요. 여기서는 출력에서 답을 골라 읽었지만 백준은 출력 전체를 봅니다.
change-buried = 디버깅 출력을 지운 뒤 다시 검사하세요. 출력이 너무 많아서 큰 케이스 { $count }개는 채점하지 못했습니다.
change-leading-blanks = 답 앞에 공백이나 빈 줄을 출력하지 마세요. "출력 형식이 잘못되었습니다"를 받을 수 있습니다.
run-line = { $second }초: { $events }
run-turned = 뱀이 { $at }에서 { $heading }으로 돌았습니다
run-crashed = { $ending }(머리 위치 { $at })
run-left-out = … { $count }줄 생략 …
feature-tie = { $second }초에 물고기 { $count }마리의 거리가 같고, 그중 { $at }의 물고기를 골라야 합니다.
feature-detour = { $at }까지 가려면 큰 물고기를 돌아가야 합니다.
feature-equal = 상어가 { $at }에서 크기가 같은 물고기를 지나갑니다.
feature-long-swim = { $at }의 물고기가 { $steps }칸이나 떨어져 있습니다.
feature-walled-off = { $at }의 물고기는 먹을 수 있는 크기지만 갈 수가 없습니다.
feature-growth = 상어가 크기 { $size }까지 자랍니다.
feature-no-meal = 먹을 수 있는 물고기가 없어서 답이 0입니다.
feature-edge-fish = { $at }의 물고기가 보드 가장자리에 있습니다.
feature-edge-up = 뱀이 위쪽 벽에 부딪힙니다.
feature-edge-left = 뱀이 왼쪽 벽에 부딪힙니다.
feature-edge-right = 뱀이 오른쪽 벽에 부딪힙니다.
feature-edge-down = 뱀이 아래쪽 벽에 부딪힙니다.
feature-tail = 꼬리가 아직 빠지지 않은 칸에 머리가 들어갑니다.
feature-body = 뱀이 자기 몸에 부딪힙니다.
feature-revisit = 뱀이 이미 사과를 먹은 { $at }에 다시 옵니다.
feature-quick-turns = { $first }초와 { $second }초에 연달아 방향을 바꿉니다.
feature-long-game = 게임이 { $seconds }초 동안 이어집니다.
feature-unmade-turn = { $second }초의 방향 전환을 하기 전에 게임이 끝납니다.
feature-outlives-turns = 마지막 방향 전환 뒤에도 뱀이 계속 움직입니다.
hint-debug-lines = 답 말고 다른 것도 출력됩니다. 디버깅 출력을 지우거나 표준 에러로 보내세요.
hint-answer-last = 출력의 마지막 줄이 답 하나가 아닙니다. 디버깅 출력을 지우고 숫자만 출력하세요.
hint-no-library = 없는 라이브러리를 불러옵니다. 백준에서는 표준 라이브러리만 쓸 수 있습니다.
hint-same-answer = 모든 케이스에 같은 답을 냈습니다. 코드에 적어 둔 예제가 아니라 표준 입력을 읽는지, 더해 온 시간을 출력하는지 확인하세요.
cannot-run = `{ $name }`을(를) 실행할 수 없습니다: { $cause }
run-source-fix = `-- python3 solution.py`처럼 인터프리터도 함께 쓰거나, 먼저 컴파일하세요
run-local-fix = 이 폴더의 프로그램은 ./{ $name }처럼 쓰세요
run-quoted-fix = 셸을 거치지 않습니다. 전체를 따옴표로 묶지 말고 명령과 인자를 따로 쓰세요
run-missing-fix = 명령을 찾지 못했습니다. 철자와 설치 여부, PATH를 확인하세요
check-expected = 정답: { $answer }
check-printed = 내 프로그램: { $output }
check-printed-nothing = 프로그램이 아무것도 출력하지 않았습니다.
check-printed-lines =
    프로그램 출력의 끝부분:
    { $output }
check-crashed = 프로그램이 비정상 종료했습니다({ $status }).
check-crashed-saying =
    프로그램이 비정상 종료했습니다({ $status }). 에러 출력의 끝부분:
    { $errors }
check-timed-out = 프로그램이 { $seconds }초가 지나도 끝나지 않았습니다.
check-never-ended = 프로그램이 끝나지 않았습니다.
check-crashed-unseen = 프로그램이 비정상 종료했습니다.
check-mistake =
    실수: { $mistake }
    { $explanation }
id-and-title = { $title }({ $id })
check-departs =
    { $second }초에 올바른 실행과 달라집니다.
    { "  " }올바른 실행: { $right }
    { "  " }틀린 실행:   { $yours }
halts-wrong-answer = 여기서부터 프로그램이 어긋납니다
halts-crash = 여기서 프로그램에 에러가 납니다
halts-timeout = 여기서 프로그램이 끝나지 않거나 시간을 초과합니다
check-hint = 힌트: { $hint }
saved-pair = { $path }에 저장했고 답은 옆의 .out 파일에 있습니다
hint-no-program = 인터프리터가 프로그램을 찾지 못했습니다. 파일 이름과 현재 폴더를 확인하세요.
hint-reads-file = 프로그램이 input.txt나 dev/stdin 같은 파일을 여는 것 같습니다. 채점기처럼 표준 입력에서 읽으세요.
hint-not-a-number = 답은 소수점이나 다른 글자 없이 정수로만 출력하세요.
hint-no-output = 답을 표준 출력으로 내보내세요. input.txt 같은 파일을 연다면 표준 입력에서 읽도록 바꾸세요.
hint-case-count = 맨 앞에 케이스 수를 주면 맞습니다. 채점기는 케이스 수 없이 케이스 하나만 줍니다.

## Known mistakes

mistake-nine-stays = 시작 칸에 9가 남아 있어 처음에는 벽이 되고, 상어가 9보다 커지면 먹이가 됩니다. 상어의 위치를 읽자마자 그 칸을 0으로 바꾸세요.
mistake-nine-travels = 9가 상어를 따라다녀서, 크기가 9를 넘으면 상어가 자기 자신을 먹이로 봅니다. 위치는 변수에만 두고 보드에 9를 쓰지 마세요.
mistake-unreachable-fish = 작은 물고기에는 언제나 갈 수 있다고 가정하지만, 큰 물고기에 막혀 못 갈 수도 있습니다. 보드에 먹이가 없을 때가 아니라 탐색이 먹이를 못 찾을 때 끝내세요.
mistake-manhattan = 큰 물고기가 없는 것처럼 행과 열의 차이로 거리를 잽니다. 큰 물고기를 돌아가는 너비 우선 탐색으로 거리를 구하세요.
mistake-late-visited = 큐에서 꺼낼 때 방문 표시를 해서, 넓은 곳에서는 같은 칸이 큐에 수없이 들어갑니다. 큐에 넣을 때 방문 표시를 하세요.
mistake-count-kept = 상어가 자랄 때 먹은 수를 초기화하지 않아 너무 빨리 또 자랍니다. 자랄 때마다 먹은 수를 0으로 되돌리세요.
mistake-smallest-first = 더 작은 물고기를 먼저 먹지만, 크기는 먹을 수 있는지만 정합니다. 거리, 행, 열 순서로 고르세요.
mistake-equal-blocks = 상어와 크기가 같은 물고기를 벽으로 봅니다. 같은 크기는 지나갈 수 있고, 더 큰 물고기만 길을 막습니다.
mistake-left-first = 거리가 같을 때 가장 위보다 가장 왼쪽을 먼저 고릅니다. 행을 먼저, 열을 나중에 비교하세요.
mistake-search-order = 탐색이 처음 만난 물고기를 먹는데, 방향 순서를 어떻게 잡아도 그것이 늘 가장 위·왼쪽은 아닙니다. 최단 거리의 물고기를 모두 모은 뒤 행과 열을 비교하세요.
mistake-starts-small = 상어가 크기 1로 시작해서 아무것도 먹지 못합니다. 크기 2로 시작하세요.
mistake-infinity-small = 100 같은 수를 "물고기 없음"으로 쓰는데, 굽은 길은 250칸 가까이 될 수 있습니다. 1000000처럼 훨씬 큰 수를 쓰세요.
mistake-tie-incomplete = 거리가 같은 물고기를 행 먼저, 열 나중으로 비교하지 않습니다. 행이 더 작거나, 행이 같고 열이 더 작을 때 바꾸세요.
mistake-search-per-fish = 물고기마다 BFS를 한 번씩 돌려서 꽉 찬 보드에서는 시간 초과가 납니다. 상어에서 BFS를 한 번만 돌리면 모든 물고기까지의 거리가 나옵니다.
mistake-layer-too-far = 가장 가까운 물고기보다 먼 물고기까지 후보에 넣습니다. 처음 만난 물고기의 거리가 최단 거리이니, 그 거리의 물고기만 남기세요.
mistake-written-off = 한 번 막혀 있던 물고기를 다시 보지 않는데, 상어가 자라면 길이 열릴 수 있습니다. 먹을 때마다 보드 전체를 새로 탐색하세요.
mistake-first-column-missed = 상어가 첫 번째 열에서 시작할 때만 틀립니다. indexOf(9) > 0 같은 조건이 있다면 0도 찾은 것이니 >= 0으로 고치세요.
mistake-grows-late = 상어가 한 마리 늦게 자랍니다. 먹은 수가 자기 크기와 같아지는 순간 자라야 하니, 먹은 수를 늘린 직후에 같은지 확인하세요.
mistake-apple-stays = 먹은 사과가 보드에 남아 있어 뱀이 돌아오면 또 먹습니다. 먹는 순간 사과를 지우세요.
mistake-tail-first = 충돌 검사 전에 꼬리를 먼저 치워서 머리가 그 칸에 들어갈 수 있습니다. 새 머리를 꼬리까지 포함한 몸과 먼저 비교한 뒤에 꼬리를 옮기세요.
mistake-tail-guessed = 다음 꼬리를 이웃한 몸 칸에서 추측하는데, 몸이 서로 맞닿으면 틀립니다. 몸을 순서대로 큐에 담으세요.
mistake-apples-shifted = 사과는 1부터, 보드는 0부터 세어서 사과가 한 행, 한 열씩 밀려 있습니다. 읽을 때 행과 열에서 1을 빼세요.
mistake-negative-heading = 왼쪽으로 돌 때 방향 인덱스가 음수가 되어 방향 배열을 벗어납니다. 왼쪽 회전은 (d + 3) % 4로 계산하세요.
mistake-turn-gaps = X를 직전 방향 전환부터의 시간으로 읽습니다. X는 게임 시작부터 센 시간입니다.
mistake-past-last-turn = 뱀은 마지막 방향 전환 뒤에도 살 수 있는데, 목록의 끝을 넘어서 읽습니다. 남은 방향 전환이 있는지 먼저 확인하세요.
mistake-start-unmarked = 시작 칸을 몸으로 표시하지 않아, 꼬리가 아직 있는데도 머리가 들어갑니다. 첫 이동 전에 (1, 1)을 표시하세요.
mistake-turns-early = X초의 이동보다 방향 전환을 먼저 합니다. 먼저 이동하고, 그 초가 끝난 뒤에 도세요.
mistake-second-short = 부딪힌 그 1초를 세지 않습니다. 이동하기 전에 시간을 늘리고 그 시간을 출력하세요.
mistake-swapped-axes = 행과 열이 뒤바뀌었습니다. 사과를 열, 행 순서로 읽거나 dx, dy 배열이 서로 바뀐 경우입니다. 사과의 첫 번째 수가 행이고, 첫 이동은 열에 1을 더합니다.
mistake-stops-at-last-turn = 방향 전환이 끝나면 프로그램도 끝납니다. 뱀은 마지막 방향 전환 뒤에도 부딪힐 때까지 곧장 나아갑니다.
mistake-recursion-deep = 1초마다 재귀를 한 번씩 하는데, 게임이 10,000초까지 갈 수 있어 스택이 넘칩니다. 반복문으로 바꾸세요.
mistake-clock-from-one = 시간을 1부터 세서 방향 전환이 모두 1초씩 빠르고, 1초의 방향 전환은 놓칩니다. 0에서 시작해 이동 전에 1을 더하고, 이동한 뒤에 도세요.
mistake-table-short = 배열이 한 칸 모자랍니다. X는 10,000까지, 1부터 세는 행과 열은 N까지 갑니다. 방향 전환 배열은 10,001칸, 보드는 (N + 1) × (N + 1)로 잡으세요.
mistake-body-ignored = 벽에 부딪힐 때만 게임이 끝납니다. 머리와 몸의 충돌을 검사하지 않거나, 뱀이 길어지지 않는 경우입니다. 사과를 먹으면 꼬리를 그대로 두고, 머리가 몸에 들어가면 끝내세요.
mistake-clock-capped = N × N초처럼 정해 둔 시간이 지나면 그만두는데, 맴도는 뱀은 10,000초까지 살 수 있습니다. 부딪힐 때까지 반복하세요.

## The window and pictures

no-display = 창을 열 디스플레이가 없습니다
no-adapter = 그래픽 어댑터를 찾지 못했습니다
no-adapter-fix-linux = Vulkan이나 OpenGL 드라이버를 설치하세요. Mesa(Debian의 mesa-vulkan-drivers)는 GPU 없이도 동작합니다
no-adapter-fix-windows = Windows 업데이트나 GPU 제조사 사이트에서 그래픽 드라이버를 업데이트하세요. Direct3D 12, Vulkan, OpenGL 3.3 중 하나가 필요합니다
no-adapter-fix-macos = Metal이 필요합니다. macOS를 업데이트하거나, 가상 머신이라면 그래픽 가속을 켜세요
no-window = 창을 열 수 없습니다: { $cause }
window-failed = 오류로 창이 닫혔습니다
picture-format = { $path } 이름으로는 그림 형식을 알 수 없습니다
picture-format-fix = 이름을 .png나 .gif로 끝내세요
output-is-input = { $path } 파일은 입력 파일이라서 그림으로 덮어쓸 수 없습니다
output-is-input-fix = -o 뒤에 다른 이름을 쓰세요
rendering = 그리는 중
render-failed = 그림을 만들 수 없습니다: { $cause }
until-needs-gif = --until은 GIF에만 쓸 수 있습니다. PNG는 한 시각만 담습니다
until-needs-gif-fix = 그 시각은 --at으로 고르세요
until-too-early = --until { $until }의 시각이 --at { $at }보다 이릅니다
resized-while-recording = 녹화하는 동안 창 크기가 바뀌었습니다
recording-gif = GIF 만드는 중
save-picture = 이 장면을 그림으로 저장
save-gif = 실행 전체를 GIF로 저장
picture-time = { $second }초
picture-size = 크기 { $size }
picture-length = 길이 { $length }
picture-answer = 답 { $answer }
bad-asset = { $file } 파일을 쓸 수 없어 기본값을 씁니다: { $cause }
bad-colour = `{ $key }` 값 { $value }은(는) "#11506e" 같은 색이 아닙니다. 기본 색을 씁니다.
unknown-colour = `{ $key }`(이)라는 색은 없습니다
asset-fault = { $file }: { $fault }
more-faults = { $count }개가 더 있습니다. assets 폴더를 `finfang verify`에 주면 모두 볼 수 있습니다.
colour-outside-table = `{ $key }` 항목은 [normal] 같은 머리글 아래에 써야 합니다
unknown-palette = 테마에 `{ $name }` 팔레트가 없습니다
unknown-message = `{ $key }` 메시지는 어디에서도 쓰이지 않습니다
unused-asset = { $file } 파일은 어디에서도 쓰이지 않습니다
no-landmark = 랜드마크로 쓸 sprites/{ $name }.svg 또는 .png 파일이 없습니다
never-opens = { $wins }번 이겨야 열리는데, 다른 챕터의 레벨은 { $levels }개뿐입니다
want-place = [30, 85]처럼 왼쪽과 위쪽에서의 위치를 퍼센트로 쓰세요
sprite-blank = 아무것도 그려지지 않습니다
sprite-not-shapes = SVG 안에 넣은 그림이나 글자는 그려지지 않습니다
sprite-not-shapes-fix = 패스로 바꾸거나 PNG 파일로 저장하세요
not-png = PNG 파일이 아닙니다
png-too-large = 한 변이 { $limit }픽셀보다 깁니다
not-font = TrueType 또는 OpenType 글꼴이 아닙니다
pack-board-gone = 이 보드가 폴더에 없거나 읽을 수 없습니다. { $cause }

## Words on every screen

close = 닫기
confirm = 확인
cancel = 취소
back = 뒤로
quit = 끝내기
keys = 단축키
play = 플레이
watch = 관찰
edit = 편집
undo = 되돌리기
redo = 다시 하기
less = 줄이기
more = 늘리기
loading = 불러오는 중…
pasted = 붙여 넣은 글
untitled = 제목 없음
sentence = { $words }.
seconds = { $seconds }초
zoom-in = 확대
zoom-out = 축소
fit = 화면에 맞추기
game-shark = 상어
game-snake = 뱀
game-reef = 산호초
piece-water = 물
piece-rock = 바위
piece-apple = 사과
piece-fish = 물고기
piece-shark = 상어
side-left = 왼쪽
side-right = 오른쪽

## Lists of keys

key-tab = 버튼 사이 이동
key-open = 파일 열기
key-paste = 케이스나 공유 코드 붙여 넣기
key-zoom = 확대·축소(휠도 가능)
key-pan = 화면 이동(오른쪽 드래그)
key-page = 페이지 넘기기
key-scroll = 보고서 넘기기
key-play = 이 보드 플레이
key-edit = 이 보드 편집
key-pause = 재생·일시 정지
key-step = 1초 뒤로·앞으로
key-event = 이전·다음 사건
key-ends = 처음·끝
key-speed = 느리게·빠르게
key-waves = 탐색 보이기·숨기기
key-steps = 이 순간을 단계별로 보기
key-predict = 결과 맞히기
key-next-board = 묶음의 다음 보드
key-guess = 이 칸으로 답하기·계속
key-guess-none = 없다고 답하기
key-one-step = 한 단계 뒤로·앞으로
key-ring = 한 겹 뒤로·앞으로
key-part = 이전·다음 탐색(뱀은 1초)
key-first-last = 첫 단계·마지막 단계
key-move = 이동(칸 클릭도 가능)
key-cursor = 커서 이동
key-fish = 그 크기의 물고기
key-snake = 뱀(다시 누르면 회전)
key-brush = 고른 붓으로 칠하기
key-resize = 보드 크기 바꾸기
key-undo-redo = 되돌리기·다시 하기
key-way-back = 관찰·플레이로 돌아가기

## Menus

tagline = 산호초를 지키고, 아기 상어와 뱀 문제를 정복하세요
start-playing = 캠페인 시작
level-in-chapter = { $chapter }: { $title }
all-won = 모든 레벨을 깼습니다
campaign = 캠페인
campaign-about = 모든 챕터가 있는 지도
daily = 오늘의 산호초
daily-about = 날마다 모두에게 같은 새 퍼즐
daily-making = 오늘의 산호초를 만드는 중…
daily-won = 오늘은 성공! 다음 퍼즐은 한국 시간 자정에 나옵니다
arcade = 아케이드
arcade-about = 메달과 최고 점수에 도전하는 실시간 뱀 게임
watch-about = 규칙과 흔한 함정을 1초씩 살펴보세요
editor = 편집기
editor-about = 스스로 채점하는 보드를 만드세요
settings = 설정
open-file = 열기…
open-advice = 채점 입력, 시나리오, 그런 파일이 든 폴더, 또는 검사할 소스 파일의 경로를 입력하세요. 창에 끌어다 놓아도 됩니다.
browse = 찾아보기…
browse-folder = 폴더 고르기…
nothing-picked = 고른 파일이 없습니다. 대화 상자가 뜨지 않았다면 경로를 직접 입력하세요.
paste = 케이스 붙여 넣기
check-code = 내 코드 검사
clipboard-empty = 클립보드에 글이 없습니다. 먼저 케이스를 복사하세요.
share = 공유 코드 복사
    .web = 링크 복사
shared = 공유 코드를 복사했습니다. 게임에 붙여 넣으면 이 장면이 열립니다.
    .web = 이 장면의 링크를 복사했습니다.
not-shared = 공유하지 못했습니다
mistake-not-shared = 틀린 실행은 채점 제한을 지키는 케이스에서만 공유할 수 있습니다
drop-while-typing = 입력을 마치거나 취소한 뒤 파일을 다시 끌어다 놓으세요.
too-long-for-line = { $limit }자를 넘어 한 줄에 담을 수 없습니다. 파일에서 직접 고치세요.
cannot-open = 열 수 없습니다
reload-failed =
    파일에 오류가 있어 마지막으로 정상이던 보드를 보여 줍니다.
    { $cause }
examples = 예제
mine = 내 보드
mistakes = 흔한 실수
mistakes-about = 검사기가 아는 모든 실수와, 알려진 가장 작은 반례입니다. 하나를 고르면 올바른 실행과 나란히 보여 줍니다.
examples-about = 예제마다 규칙이나 함정 하나를 보여 줍니다. 내 케이스는 { $keys }로 붙여 넣으세요.
mine-about = { $folder } 폴더의 파일입니다
    .web = 이 브라우저에 보관된 보드입니다.
cases-about = 케이스가 여러 개입니다. 하나를 고르세요.
list-empty = 아직 아무것도 없습니다. 편집기나 게임에서 저장한 보드가 여기에 나타납니다.
case-number = 케이스 { $number }
unreadable = 읽을 수 없음
previous-page = 이전 페이지
next-page = 다음 페이지
best-score = 최고 { $score }
goal-shark = 나보다 작은 물고기를 되도록 적은 수로 모두 먹으세요. 맞수 덥석이는 늘 가장 가까운 것부터 먹습니다.
goal-snake = 되도록 적은 수로 사과를 모두 먹으세요.
goal-reef = 뱀이 되어, 상어가 포기할 때까지 먹이를 지키세요.
goal-arcade = 사과를 최대한 많이 먹으세요. 보드를 가득 채우면 이깁니다.
goal-none = 사과가 없어 이길 목표가 없는 보드입니다. 자유롭게 움직인 뒤 테스트 케이스로 저장하세요.
pace-slow = 느리게
pace-normal = 보통
pace-fast = 빠르게

## The campaign

to-map = 지도로
wins-missing = { $count }개 더 깨기
chapter-locked = 어느 챕터에서든 레벨을 { $count }개 더 깨면 열립니다.
level-locked = 아직 깨지 않은 레벨은 한 번에 세 개씩 열립니다. 하나를 깨면 다음이 열립니다.
locked = 아직 잠겨 있습니다
locked-on-disk = assets 폴더에 있는 파일이라서, 만드는 중이라면 바로 해 볼 수 있습니다.
try-anyway = 지금 해 보기
ending = 엔딩
see-ending = 엔딩 보기
finale-title = 산호초를 지켰습니다
finale-story = 마지막 상어도 포기하고 해초 맛을 보러 떠났습니다. 심해에서 얕은 바다까지 숨어 있던 물고기들이 모두 나왔고, 누가 문을 지켰는지 다들 알고 있습니다. 플레이해 주셔서 고맙습니다.
finale-more = 아직 남은 별이 있고, 날마다 새 산호초가 기다립니다.
finale-complete = 바다의 별을 모두 모았습니다. 그래도 날마다 새 산호초가 기다립니다.
daily-title = 오늘의 산호초 { $date }
daily-guidance = 상어가 포기할 때까지 물고기를 지키세요. 사과 하나에 { $growth }칸씩 길어져요.
daily-result =
    Fin & Fang 오늘의 산호초 { $date }
    { $stars } { $moves } (최단 { $par }수)
    { $streak }
medal-bronze = 동메달
medal-silver = 은메달
medal-gold = 금메달
medal-at = { $score }점부터
next-medal = { $medal }은 { $score }점부터입니다.

## Settings and progress

language = 언어
volume = 음량
interface-size = 화면 요소 크기
reduced-motion = 움직임 줄이기
high-contrast = 고대비
full-screen = 전체 화면
on = 켬
off = 끔
control-up = 위
control-left = 왼쪽
control-down = 아래
control-right = 오른쪽
control-undo = 되돌리기
control-restart = 처음부터
control-hint = 힌트
press-a-key = 여기에 쓸 키를 누르세요.
arrows-always = 화살표 키도 쓸 수 있습니다.
reset-keys = 기본 키로
store-title = 진행 상황과 설정
store-damaged = { $path } 파일이 손상되었습니다({ $cause }). 파일은 그대로 두었으며, 고치거나 옮기기 전까지는 새 내용을 저장하지 않습니다.
    .web = 브라우저에 저장된 { $path } 파일이 손상되었습니다({ $cause }). 그대로 두었으며, 사이트 데이터를 비우기 전까지는 새 내용을 저장하지 않습니다.
store-newer = { $path } 파일은 더 새로운 릴리스(version { $version })가 쓴 것입니다. 파일은 그대로 두었으며, Fin & Fang을 업데이트하기 전까지는 새 내용을 저장하지 않습니다.
store-unsaved =
    방금 바뀐 내용을 저장하지 못했습니다. 다음 저장 때 다시 시도하며, 이전에 저장한 내용은 안전합니다.
    { $cause }
store-no-home = 설정을 둘 폴더가 없어 저장하지 않습니다. FINFANG_HOME으로 폴더를 정하세요.
    .web = 브라우저가 이 사이트의 저장을 막고 있어서 진행 상황과 설정은 페이지를 닫으면 사라집니다. 보관하려면 사이트 데이터를 허용하세요.
browser-store-full = 이 사이트의 브라우저 저장 공간이 가득 찼습니다
browser-store-blocked = 브라우저가 이 사이트의 저장을 막고 있습니다
browser-store-lacks = 브라우저 저장 공간에 더 이상 없습니다
browser-store-fix = 편집기의 내려받기로 보드를 보관한 뒤, 브라우저 설정에서 이 사이트의 데이터를 확인하세요

## Watching

time = 시간
eaten = 먹은 물고기
shark-size = 상어 크기
meals-to-grow = 성장까지
snake-length = 뱀 길이
hunger = 상어의 굶주림
fish-to-save = 물고기(목표 { $save })
answer = 답
no-answer = 없음
fish-kind-prey = 먹을 수 있음
fish-kind-passable = 지나갈 수 있음
fish-kind-blocking = 길을 막음
script-heading = 방향 전환 { $count }개 중 { $made }개 완료
point-at-cell = 칸을 가리키면 설명이 나옵니다.
learn = 배우기
learn-search = 큐, 방문 순서, 거리가 같을 때 고르는 방법
learn-phases = 머리 내밀기, 충돌 검사, 사과 또는 꼬리, 방향 전환
learn-predict = 답을 고르기 전에는 정답을 숨깁니다
learn-mistakes = 알려진 실수를 올바른 실행과 나란히
cell = { $at }: { $things }
cell-shark = 크기 { $size } 상어
cell-fish = 크기 { $size } 물고기, { $regard }
cell-head = 뱀의 머리
cell-body = 뱀의 몸
cell-tail = 뱀의 꼬리
cell-distance = 거리 { $distance }
pause = 일시 정지
resume = 재생
to-start = 처음으로
to-end = 끝으로
previous-event = 이전 사건
next-event = 다음 사건
step-back = 1초 뒤로
step-on = 1초 앞으로
seeking = 이동 중…
speed = 초당 { $rate }틱
speed-max = 최고 속도
replay-title = 다시 보기: { $title }
solution-title = 풀이: { $title }
compare-title = 실수: { $id }
right-run = 올바른 실행: 답 { $answer }
mistaken-run = 틀린 실행: 답 { $answer }
mistaken-run-fails = 틀린 실행
why-nearest = 가장 가까운 먹이는 { $at }에 있고, 탐색을 시작한 곳에서 거리가 { $distance }입니다.
why-tie = 거리가 { $distance }인 먹이가 { $count }마리입니다. { $reason } { $at }의 물고기를 고릅니다.
tie-top = 그중 가장 위에 있는
tie-left = 그중 가장 왼쪽에 있는
tie-top-left = 가장 위의 것들 중 가장 왼쪽인
tie-left-top = 가장 왼쪽의 것들 중 가장 위인
why-mistaken = 이 실행은 거리 { $distance }인 { $at }의 물고기로 갑니다. 규칙대로라면 고르지 않을 물고기입니다.
why-snake-prey = 뱀이 상어의 크기보다 짧아 먹이가 됩니다. 상어는 거리 { $distance }인 { $at }을(를) 노립니다.
why-chase = 상어는 { $at }에 있는 뱀의 머리를 노리며, 짝수 초에만 헤엄칩니다.
why-no-target = 상어가 닿을 수 있는 먹이가 없습니다.
why-next-turn = 다음에는 { $second }초가 끝난 뒤 { $side }으로 돕니다.
why-no-turns = 남은 방향 전환이 없어 곧장 나아갑니다.
why-halted = 여기서부터 프로그램이 규칙을 벗어납니다. 에러가 나거나, 멈추지 않거나, 일찍 끝납니다.
why-all-eaten = 물고기를 모두 먹어서 끝났습니다.
why-too-large = 남은 물고기가 모두 너무 커서 끝났습니다.
why-walled-off = { $at }의 물고기는 먹을 수 있지만 가는 길이 없어서 끝났습니다.
why-hit-tail = { $second }초에 뱀이 { $at }의 자기 꼬리에 부딪혔습니다. 꼬리가 비키기 전에 머리가 먼저 움직이기 때문입니다.
why-hit-edge = { $second }초에 뱀이 벽에 부딪혔습니다. 부딪힌 그 1초도 셉니다.
why-hit = { $second }초, { $at }에서 { $ending }.

## Checking in the window

check-title = 검사: { $name }
check-question = 이 프로그램을 검사할까요?
check-offer = { $name } 파일을 여러 케이스로 실행해 반례를 찾고, 알려진 실수라면 무엇인지 알려 줍니다.
check-warning = 프로그램은 이 컴퓨터에서 내 권한 그대로 실행됩니다. 믿을 수 있는 코드만 검사하세요.
check-run = 실행해서 검사
check-only-cases = 안에 적힌 케이스만 열기
check-again = 다시 검사
check-show-case = 반례 보기
cases-run = 실행한 케이스: { $run }개
cases-run-of = 실행한 케이스: { $cases }개 중 { $run }개
copy-report = 보고서 복사
report-copied = 보고서를 복사했습니다.

## Packs

pack-empty = { $folder } 폴더에 보드가 없습니다
pack-empty-fix = 시나리오(.toml)나 채점 입력(.txt, .in)을 폴더 바로 안에 넣으세요. 하위 폴더는 찾지 않습니다
pack-full = 묶음에는 보드를 { $limit }개까지 담을 수 있어 { $name } 파일을 다 담지 못했습니다.
pack-too-large-to-share = 이 묶음은 코드 하나에 담기에는 너무 큽니다
pack-too-large-to-share-fix = 더 작은 폴더로 나누거나 폴더째 전달하세요
pack-about-play = 플레이할 보드를 고르세요.
pack-about-predict = 보드를 골라 결과를 맞혀 보세요. 답을 고르기 전에는 정답이 보이지 않습니다.
pack-about-watch = 관찰할 보드를 고르세요.
share-pack = 묶음 전체를 공유 코드로 복사
    .web = 묶음 전체의 링크 복사
pack-shared = 공유 코드를 복사했습니다. 게임에 붙여 넣으면 이 묶음이 열립니다.
    .web = 이 묶음의 링크를 복사했습니다.
pack-left-out = 빠진 파일: { $count }개
next-board = 다음 보드
to-pack = 목록으로

## Steps

steps-title = 단계별 보기: { $title }
previous-step = 한 단계 뒤로
next-step = 한 단계 앞으로
previous-ring = 한 겹 뒤로
next-ring = 한 겹 앞으로
previous-search = 이전 탐색
next-search = 다음 탐색
search-at = { $second }초의 탐색
second-number = { $second }초째
step-of = { $place }  ·  { $step } / { $steps }단계
too-large-to-step = 탐색은 { $limit }칸 이하의 보드에서만 단계별로 볼 수 있습니다. 이 보드는 그보다 큽니다.
no-steps-in-replay = 다시 보기에는 단계가 없습니다. 단계별 보기는 프로그램이 보드를 푸는 과정을 보여 줍니다.
list-queue = 큐(앞에서부터, 칸과 거리): { $count }개
list-candidates = 후보(만난 순서대로)
list-body = 몸을 담은 덱(머리부터): { $count }칸
code-start = queue = [상어], 거리는 0
code-while = while 큐가 비어 있지 않음:
code-pop = cell = queue.pop_front()
code-too-far = if 후보보다 멀다: break
code-candidate = if 먹이다: 후보.add(cell)
code-neighbours = else for next in ↑ ← → ↓:
code-push = if 미방문, 통과 가능: queue.push_back(next)
code-choose-top = 목표 = 가장 위, 그중 가장 왼쪽 후보
code-choose-left = 목표 = 가장 왼쪽, 그중 가장 위 후보
code-repeat = 반복:
code-time = time += 1
code-reach = next = 머리 + 방향
code-collide = if next가 벽이나 몸: 끝
code-push-head = body.push_front(next)
code-eat = if next에 사과: 사과를 지움
code-pop-tail = else: body.pop_back()
code-turn = if 지금이 방향 전환 시각: 회전
step-start = 상어가 있는 { $at } 칸을 큐에 넣습니다. 칸마다 거리, 어느 칸에서 왔는지 가리키는 화살표, 노란색 방문 순서가 표시됩니다.
step-expand = { $at } 칸을 방문합니다. 새 이웃을 큐에 넣습니다(거리 { $distance }): { $added }.
step-dead-end = { $at } 칸을 방문합니다. 이웃이 모두 막혔거나 이미 큐에 넣은 칸이라 더 넣을 것이 없습니다.
step-candidate = { $at } 칸을 방문합니다. 거리 { $distance }인 먹이입니다. 같은 거리에 다른 먹이가 있을 수 있어 아직은 후보입니다.
step-too-far = 다음 칸 { $at }의 거리는 { $distance }입니다. 이 칸부터는 모두 후보보다 멀기 때문에 탐색을 멈춥니다.
step-queue-empty = 큐가 비었습니다. 필요한 칸을 모두 방문했습니다.
step-compare = { $winner } 칸이 { $loser } 칸보다 먼저입니다. { $reason }.
by-row = { $winner }행이 { $loser }행보다 위에 있습니다
by-column = { $winner }열이 { $loser }열보다 왼쪽에 있습니다
same-row = 행이 같고, { $then }
same-column = 열이 같고, { $then }
step-choose = 목표는 { $at }입니다. 화살표를 따라가면 상어가 나오고, 이동하는 데 { $distance }초가 걸립니다.
step-too-far-stamina = 목표는 { $at }입니다. 하지만 가는 길에 체력이 다해 거기서 끝납니다.
step-too-far-time_limit = 목표는 { $at }입니다. 하지만 가는 길에 제한 시간이 다 되어 거기서 끝납니다.
step-no-candidate = 후보가 없으므로 여기서 끝납니다.
phase-reach = { $second }초째가 시작됩니다. 머리가 { $at } 칸으로 향합니다.
phase-free = { $at } 칸에는 부딪힐 것이 없습니다. 충돌 검사는 꼬리가 아직 제자리에 있을 때 먼저 합니다.
phase-push-head = { $at } 칸을 덱의 앞에 넣습니다. 꼬리는 아직 그대로여서 몸이 한 칸 더 깁니다.
phase-eat = { $at }에 사과가 있습니다. 사과를 지우고, 꼬리는 그대로 둡니다.
phase-eat-no-growth = 사과를 지웁니다. 이 보드의 규칙으로는 길어지지 않으므로 꼬리가 { $at } 칸을 떠납니다.
phase-still-growing = 사과는 없지만 앞서 먹은 사과로 아직 자라는 중이라 꼬리는 그대로 둡니다.
phase-pop-tail = 사과가 없으므로 덱의 뒤에서 꼬리 { $at } 칸을 뺍니다.
phase-turn = { $second }초가 끝났고, 이 시각에 방향 전환이 있습니다. { $side }으로 돕니다.
phase-no-turn = { $second }초가 끝났습니다. 이 시각에는 방향 전환이 없습니다.

## Predicting

guess-prey-left = 상어가 아직 닿을 수 있는 먹이가 있습니다.
guess-too-large = { $at }의 물고기는 크기가 { $size }입니다. 크기가 { $shark }인 상어는 이 물고기를 먹지 못합니다.
guess-walled-off = { $at }의 물고기로 가는 길이 없습니다.
guess-further = { $at }의 물고기는 거리가 { $distance }입니다.
guess-too-far-stamina = { $at }의 물고기는 거리가 { $distance }입니다. 거기까지 가기에는 상어의 체력이 모자랍니다.
guess-too-far-time_limit = { $at }의 물고기는 거리가 { $distance }입니다. 거기까지 가기에는 남은 시간이 모자랍니다.
guess-loses-tie = { $at }의 물고기도 거리는 같지만 우선순위에서 밀립니다.
guess-never-ends = 끝나지 않습니다.
guess-ends-elsewhere = 머리는 { $at }에서 멈춥니다.
guess-right = 정답입니다!
guess-wrong = 아쉽습니다. { $reason }
guess-no-fish = 없음: 여기서 끝
guess-endless = 끝나지 않음
predict = 맞히기
predict-title = 맞히기: { $title }
ask-next-fish = 상어는 다음에 어느 물고기를 먹을까요?
ask-ending = 게임이 끝날 때 뱀의 머리는 어디에 있을까요?
ask-crash = 뱀이 부딪힐 때 머리는 어디에 있을까요?
how-to-guess = 칸을 클릭하거나, 방향키로 고른 뒤 Enter를 누르세요.
pick-a-cell = 먼저 방향키로 칸을 고르거나 칸을 클릭하세요.
pick-a-fish = 그 칸에는 물고기가 없습니다.
answer-first = 단계를 보면 답이 드러납니다. 먼저 답을 고르세요.
turns-heading = 방향 전환(D 오른쪽, L 왼쪽)
more-turns = 다른 방향 전환 보기
right-answers = 맞힌 수
next-question = 다음 문제
see-steps = 단계별로 보기
try-again = 다시 풀기

## Playing

restart = 처음부터
hint = 힌트
hint-move = 다음 수
stuck = 더 갈 곳이 없습니다. 되돌리거나 처음부터 하세요.
tail-is-solid = 꼬리가 아직 비키지 않았습니다. 머리가 먼저 움직입니다.
moves-of = { $made } / { $most }수
gives-up-in = 포기까지 { $moves }
key-hint = 힌트 또는 자동 조종
hint-searching = 여기서 가장 좋은 길을 찾는 중…
hint-par = 아직 최단 기록을 낼 수 있습니다. 화살표를 따라가세요.
hint-win = 최단 기록은 낼 수 없지만, 화살표를 따라가면 총 { $moves }수에 이깁니다.
hint-win-unsure = 화살표를 따라가면 총 { $moves }수에 이깁니다. 최단 기록을 낼 길은 찾지 못했습니다.
hint-lost = 여기서는 이길 수 없습니다.
hint-lost-unsure = 여기서 이기는 길을 찾지 못했습니다.
hint-undo-par = { $moves }번 되돌리면 최단 기록을 낼 수 있습니다.
hint-undo-both = { $moves }번 되돌리면 이길 수 있고, { $more }번 되돌리면 최단 기록을 낼 수 있습니다.
autopilot = 자동 조종
take-over = 직접 조종
autopilot-on = 자동 조종 중입니다. 선은 앞으로 갈 길입니다. 방향을 입력하면 직접 조종합니다.
result-assisted = 자동 조종으로 사과 { $score }개를 먹었습니다. 최고 점수에는 넣지 않습니다.
menu = 메뉴
par = 최단 기록
moves = { $count }수
save-all = { $save }마리 지키기
save-some = { $save }/{ $all } 지키기
rival-tally = 나 { $own } : { $rival } 덥석이
rival-done = 덥석이 { $moves }수
rival-out = 덥석이 탈락
seconds-left = { $seconds }초 남음
attempt-kept = 하던 곳에서 이어집니다.
press-to-start = 방향 키를 누르거나 화면을 스와이프하면 출발합니다.
first-move = 첫 이동은 뱀이 바라보는 { $heading }으로 해야 합니다.
paused = 일시 정지
continue = 계속하기
leave = 나가기
won = 성공!
perfect = 완벽해요!
lost = 아쉬워요
game-over = 게임 오버
new-best = 최고 기록!
undo-advice = 한 수씩, 원하는 만큼 되돌릴 수 있습니다.
next-level = 다음 레벨
watch-replay = 다시 보기
result-score = 점수: { $score }  ·  최고: { $best }
result-par = { $moves }. 최단 기록입니다.
result-over-par = { $moves }. { $par }수로도 깰 수 있습니다.
result-reef = 상어가 포기했습니다. 물고기 { $fish }마리를 지켰습니다.
chapter-won = 챕터 완료!
chapter-perfect = 완벽한 챕터!
legend = 게임 방법
legend-hunger = 닿을 수 있는 먹이가 없는 채로 몇 수가 이어지면 상어는 포기합니다. 머리 위의 점이 그 수를 셉니다.
legend-reach = 어두운 물은 상어가 닿을 수 있는 곳입니다. 흰 선은 상어가 가려는 길입니다.
legend-chase = 상어는 물고기를 먹지 않습니다. 두 번에 한 번씩 뱀의 머리를 향해 한 칸 움직입니다.
legend-prey = 숫자가 상어보다 작은 물고기는 먹이입니다.
legend-peer = 상어가 지나갈 수는 있지만 먹을 수는 없습니다.
legend-blocker = 상어의 길을 막습니다.
legend-growth = 먹을 때마다 아래의 작은 점이 차고, 다 차면 상어가 1만큼 커집니다.
legend-stamina = 머리 위의 점은 체력입니다. 다 떨어지기 전에 먹어야 합니다.
legend-rival = 덥석이는 자기 보드에서 겨루며, 늘 가장 가까운 물고기부터 먹습니다.
legend-length = 초록 숫자는 내 길이입니다. 상어의 숫자보다 작으면 나도 먹이가 됩니다.
legend-apple = 사과를 먹으면 길어집니다. 꼬리가 한 수 멈추고, 불룩한 곳 하나마다 한 수 더 멈춥니다.
legend-tail = 뒤로 가거나 내 몸을 가로지를 수 없습니다. 따로 안내가 없으면 꼬리도 마찬가지입니다.
legend-wrap = 화살표가 흘러 나가는 가장자리로 나가면 반대쪽에서 나옵니다.
result-hinted = 힌트를 썼습니다.
result-streak = { $days }일 연속 성공.
rival-beaten = 덥석이를 { $moves } 차이로 이겼습니다!
rival-exhausted = 덥석이를 이겼습니다! 덥석이는 끝까지 가지 못했습니다.
rival-matched = 덥석이와 비겼습니다.
rival-won = 덥석이가 { $moves }로 더 빨랐습니다.
copy-result = 결과 복사
result-copied = 결과를 복사했습니다.
keep-game = 이 게임 저장…
keep-title = 이 게임 저장
keep-advice = 뱀의 움직임은 방향 전환 목록이 됩니다. 이긴 게임은 풀이가 되지만, 보드에 더 짧은 풀이가 있으면 그것을 둡니다. 파일은 ‘관찰 > 내 보드’에 나타납니다.
    .web = 뱀의 움직임은 방향 전환 목록이 됩니다. 이긴 게임은 풀이가 되지만, 보드에 더 짧은 풀이가 있으면 그것을 둡니다. 시나리오는 ‘관찰 > 내 보드’에 나타나고, 채점 입력은 내려받습니다.
keep-scenario = 시나리오로
keep-judge = 채점 입력으로
keep-editor = 편집기로 가져가기

## The editor

edited-title = • { $title } (저장 안 됨)
tab-grade = 채점
tab-board = 보드
tab-rules = 규칙
fish-size = 크기 { $size }
rows = 행
columns = 열
seed = 시드
title = 제목
guidance = 안내
label-in = { $label } ({ $language })
label-advice = 한 언어로만 쓰면 모든 사람에게 그 글이 보입니다.
script = 방향 전환 목록
script-button = 방향 전환 목록 ({ $count })
script-advice = 3 D, 5 L처럼 시간과 방향을 쓰세요. D는 오른쪽, L은 왼쪽입니다.
body = 몸통
body-advice = 머리에서 꼬리로 가는 길을 <<v처럼 몸 한 칸에 화살표 하나씩 쓰세요. 화살표는 > < ^ v입니다.
palette = 색상
palette-usual = 기본
record = 플레이해서 기록하기
record-about = 움직인 대로 방향 전환 목록이 됩니다. 되돌리면 이전 목록으로 돌아갑니다.
recording = 기록 중입니다. E를 누르면 편집기로 돌아갑니다.
turn-unreadable = `{ $turn }`은(는) 3 D 같은 방향 전환이 아닙니다.
turn-too-late = 가장자리가 이어진 보드에서는 { $limit }초 뒤에 방향을 바꿀 수 없습니다.
wrong-game-piece = 이 게임에는 없는 말입니다. 보드 탭에서 게임을 바꾸세요.
pieces-dropped = 이 게임에서 쓰지 않는 것은 치웠습니다. 되돌리면 돌아옵니다.
creature-in-the-way = 먼저 상어나 뱀을 다른 칸으로 옮기세요.
board-too-small = 상어와 뱀이 설 칸이 하나씩 필요합니다.
rule-start-size = 처음 크기
rule-meals-to-grow = 성장할 먹이 수
rule-equal-fish = 같은 크기 물고기
rule-tie-break = 같은 거리일 때
rule-edges = 가장자리
rule-tail = 꼬리
rule-growth = 사과당 성장
rule-apples = 사과
rule-starve = 굶주림 시간
rule-save = 지킬 물고기
rule-stamina = 체력
rule-time-limit = 제한 시간
rule-hunts = 상어의 목표
value-size = 크기만큼
value-pass = 지나감
value-block = 막힘
value-eat = 먹음
value-top-left = 위 먼저
value-left-top = 왼쪽 먼저
value-wall = 벽
value-wrap = 이어짐
value-solid = 부딪힘
value-vacates = 비켜 줌
value-fixed = 고정
value-respawn = 다시 생김
value-endless = 무한
value-prey = 먹이
value-head = 뱀의 머리
grading = 채점 중…
at-most = { $seconds }초 이하
judge-legal = 채점 제한에 맞습니다
judge-illegal = 채점 제한에 맞지 않습니다: { $reasons }
exposes = 이 보드로 드러나는 실수(눌러서 보기):
exposes-none = 알려진 실수 중 드러나는 것이 없습니다.
expect-holds = 보드에 적힌 기대값이 맞습니다.
expect-differs = 적힌 값과 다릅니다: { $fault }
write-expect = 답을 [expect]에 적기
write-answer = 답 적기
store-solution = 풀이 저장
store-solution-about = 최단 경로를 풀이(solution)로 저장
solution-stored = { $seconds }초짜리 풀이를 저장했습니다
solution-unknown = 이기는 경로를 찾지 못했습니다. 직접 이긴 뒤 편집기로 가져오세요
solution-awaited = 최단 기록을 아직 계산하고 있습니다
cannot-be-won = 이길 수 없음
not-known = 알 수 없음
expect-awaited = 답을 계산하는 대로 적습니다. 그 전에 보드를 바꾸거나 편집기를 떠나면 적지 않습니다.
expect-written = 답을 [expect]에 적었습니다.
save = 저장
save-as = 다른 이름으로 저장…
save-as-advice = 경로를 입력하세요. 이름만 쓰면 이 폴더에 저장합니다.
    .web = 이름을 입력하세요. 보드는 이 브라우저에 보관되며 ‘관찰 > 내 보드’에 나타납니다.
save-as-no-name = 파일 이름이 없습니다. my-board처럼 파일 이름을 입력하세요.
saved = { $path }에 저장했습니다
    .web = 이 브라우저에 저장했습니다: { $path }
not-saved = 저장하지 못했습니다
work-is-kept = 작업한 내용은 그대로 있습니다.
unsaved-title = 바뀐 내용을 저장할까요?
unsaved = “{ $title }”에 저장하지 않은 내용이 있습니다.
discard = 버리기
recovery-title = 변경 내용을 복구할까요?
recovery = “{ $title }”의 변경 내용을 저장하지 않은 채 게임이 끝났습니다. 그 사본이 남아 있습니다.
restore = 복구
later = 다음에 묻기
recovery-failed = 복구용 사본을 만들 수 없으니 자주 저장하세요: { $cause }
danger-title = 파일을 덮어쓸까요?
danger-exists = { $path } 파일이 이미 있습니다.
danger-changed = 연 뒤에 다른 프로그램이 { $path } 파일을 바꿨습니다.
    .web = { $path } 파일을 연 뒤에 다른 탭에서 내용이 바뀌었습니다.
other-text-title = 새 파일로 저장할까요?
other-text = { $path } 파일에는 시나리오가 아닌 내용이 있어서 그대로 둡니다.
danger-beside = 둘 다 남기려면 { $path }에 저장할 수 있습니다.
save-beside = 둘 다 남기기
replace = 덮어쓰기
copy-judge = 채점 입력 복사
export-pair = .in/.out 내보내기
download = 내려받기
copied = 보드를 채점 입력으로 복사했습니다.
not-copied = 클립보드를 쓸 수 없습니다: { $cause }
exported = { $path } 파일과 .out 파일을 저장했습니다
    .web = { $path } 파일과 .out 파일을 내려받습니다. 브라우저가 물으면 둘 다 허용하세요
not-exported = 내보내지 못했습니다
file-exported = 저장했습니다: { $path }
    .web = 내려받는 중: { $path }
exporting = 함께 저장할 답을 계산하는 중…
still-saving = 앞서 저장한 내용을 아직 쓰는 중입니다.
writing-title = 아직 쓰지 못한 파일이 있습니다
writing = 저장이나 내보내기가 아직 진행 중입니다. 지금 끝내면 그 작업은 취소됩니다.
keep-waiting = 기다리기
quit-anyway = 그래도 끝내기

## Help and usage errors

help-finfang = 아기 상어(백준 16236)와 뱀(백준 3190)을 플레이하고, 관찰하고, 디버깅합니다. 명령 없이 실행하면 게임 메뉴가 열립니다
help-exit-status = 종료 코드: 0은 성공, 1은 검사 실패나 끝나지 않는 실행, 2는 잘못된 입력이나 사용법입니다.
help-any-lang = 메시지와 게임의 언어 [기본값: 시스템 언어]
help-any-file = 채점 입력이나 시나리오 파일. -는 표준 입력입니다
help-any-game = 자동으로 판별하지 않고 이 문제의 입력으로 읽습니다
help-any-case = 케이스가 여러 개인 파일에서 쓸 케이스 번호(1부터)
help-solve = 케이스마다 답을 한 줄씩 출력합니다
help-solve-json = 끝난 이유, 마지막 크기나 길이, 먹은 수를 JSON으로 출력합니다
help-trace = 진행 과정을 1초씩 출력합니다
help-trace-format = 보드 그림, 또는 1초에 JSON 한 줄
help-watch = 진행 과정을 창에서 보여 줍니다
help-watch-at = 이 시각에 멈춘 채로 엽니다
help-watch-file = 채점 입력, 시나리오, 또는 그런 파일이 든 폴더. -는 표준 입력
help-predict = 답을 숨기고 다음에 일어날 일을 묻습니다
help-predict-file = 채점 입력, 시나리오, 또는 그런 파일이 든 폴더. -는 표준 입력
help-play-file = 채점 입력, 시나리오, 또는 그런 파일이 든 폴더. -는 표준 입력
help-play = 보드를 열어 직접 플레이합니다
help-edit = 보드를 편집기에서 열거나 새로 만듭니다
help-edit-file = 편집할 파일. 아직 없는 파일이어도 됩니다
help-verify = 파일과 폴더에 적힌 답이 맞는지 확인합니다
help-verify-paths = 시나리오 파일, 답이 적힌 채점 입력, NAME.in과 NAME.out 한 쌍, 또는 그런 파일이 든 폴더
help-convert = 케이스를 다른 형식으로 출력합니다
help-convert-to = 출력할 형식
help-generate = 랜덤 케이스를 채점 입력 형식으로 출력합니다
help-generate-game = 문제
help-generate-seed = 시드가 같으면 늘 같은 케이스가 나옵니다
help-generate-size = 보드 한 변의 길이 [기본값: 시드에 따라 6~12]
help-render = 창을 열지 않고 진행 과정을 PNG나 GIF로 그립니다
help-render-output = 저장할 그림: OUT.png나 OUT.gif
help-render-at = PNG에 담을 시각, 또는 GIF를 시작할 시각 [기본값: 0]
help-render-until = GIF를 끝낼 시각 [기본값: 실행의 끝]
help-render-size = 그림의 픽셀 크기 [기본값: PNG는 1280x1360, GIF는 640x680]
help-render-question = 목표, 경로, 답을 빼고 문제로 만듭니다
help-render-light = 인쇄물과 슬라이드에 맞는 밝은 색을 씁니다
help-par = 가장 빨리 이기는 경로를 찾거나, 이길 수 없음을 증명합니다
help-par-json = best, proven, route를(상어는 greedy도) JSON으로 출력합니다
help-autopilot = 모든 코어를 써서 자동 조종으로 뱀 게임을 합니다
help-autopilot-file = 뱀 보드. 없으면 빈 보드를 씁니다
help-autopilot-size = 빈 보드의 한 변 길이
help-autopilot-games = 플레이할 게임 수
help-autopilot-seed = 첫 게임의 시드. 게임마다 1씩 늘어납니다 [기본값: 파일의 시드 또는 0]
help-autopilot-json = 게임마다 seed, steps, length, ending을 JSON으로 출력합니다
help-autopilot-save = 각 게임을 시나리오로 이 폴더에 저장합니다
help-check = 내 코드의 반례를 찾고 어떤 실수인지 알려 줍니다
help-check-paths = 풀이 파일(.py, .js, .java, .c, .cpp, .rs, .ipynb, .md, .txt). 여러 개나 폴더도 됩니다. 샌드박스 없이 실행됩니다. 맨 앞에 문제 이름으로 아기상어(shark, 16236)나 뱀(snake, 3190)을 적을 수 있습니다
help-check-command = 소스 파일 대신 실행할 명령과 인자. 셸이나 샌드박스 없이 실행됩니다
help-check-json = 프로그램마다 JSON을 한 줄씩 출력합니다
help-check-csv = 프로그램마다 한 행씩 스프레드시트용 파일에도 씁니다
help-check-tests = 이 파일이나 폴더의 케이스를 먼저 돌립니다
help-check-time-limit = 케이스 하나의 시간 제한(초). 소수도 됩니다 [기본값: 백준과 같음, 명령은 2]
help-check-cases = 준비된 케이스 다음에 돌릴 무작위 케이스 수 [기본값: 1000, 명령은 120]
help-check-jobs = 동시에 돌릴 케이스 수 [기본값: 코어 수, 최대 8]
help-check-seed = 랜덤 케이스의 시드
help-check-save = 반례를 이 폴더에 NAME.in과 NAME.out으로 저장합니다
help-check-watch = 올바른 진행과 틀린 진행을 나란히 보여 줍니다
clap-usage = 사용법:
clap-commands = 명령:
clap-arguments = 인자:
clap-options = 옵션:
clap-help-command = 명령의 도움말을 출력합니다
clap-help-flag = 도움말을 출력합니다
clap-version-flag = 버전을 출력합니다
clap-default = { "[" }기본값:
clap-values = { "[" }쓸 수 있는 값:
usage-no-such-command = `{ $name }`: 그런 명령은 없습니다
usage-no-such-argument = `{ $argument }`: 여기에는 쓸 수 없는 인자입니다
usage-missing = 꼭 필요한 인자가 빠졌습니다: { $argument }
usage-bad-value = { $argument }에 쓸 수 없는 값입니다: `{ $value }`
usage-no-value = { $argument }에 값이 필요합니다
usage-repeated = { $argument }: 한 번만 쓸 수 있습니다
usage-conflict = { $argument }, { $other }: 함께 쓸 수 없습니다
usage-wrong = 인자를 읽을 수 없습니다
usage-values = 쓸 수 있는 값: { $values }
usage-see-help = --help를 붙이면 사용법을 볼 수 있습니다
