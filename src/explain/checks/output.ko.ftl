output-debug = 답이 아닌 내용도 함께 출력합니다. 채점기는 출력 전체를 읽기 때문에 답이 맞아도 오답이 됩니다.
output-twice = 답을 출력한 뒤에도 계속 실행되어 답을 또 출력합니다. 한 번 출력했으면 끝내야 합니다.
output-not-a-number = 답이 나와야 할 자리에 정수가 아닌 값을 출력합니다: "{ $output }"
output-no-win = 출력한 값은 "{ $output }"입니다. 성공하는 횟수도 아니고, 성공할 수 없을 때의 답도 아닙니다.
output-none = 답을 출력하지 않은 채 끝납니다.
output-never-printed = 탐색 함수가 값({ $value })을 반환하지만, 그 값을 출력하는 곳이 없습니다.
output-never-called = 한 번도 기울이지 않고 아무것도 출력하지 않습니다. 이 함수를 호출하는 곳이 없습니다.
