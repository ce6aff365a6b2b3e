tilt-wrong = 내 코드의 결과는 { $got }입니다.
misstep-looks-aside = 그 과정에서 어느 구슬의 경로에도 없는 { $cell } 칸을 읽습니다.
misstep-moves-aside = 그 과정에서 구슬을 굴러가는 줄 밖으로 옮깁니다.
misstep-moves-back = 그 과정에서 구슬을 기울인 방향과 반대로, 출발한 칸보다 뒤로 옮깁니다.
misstep-mixes = 그 과정에서 행과 열을 바꿔 쓰거나, 한 구슬의 행과 다른 구슬의 열을 섞어 씁니다.
misstep-discards = 함수는 올바른 칸을 반환하지만, 그 반환값을 받아 두지 않습니다.
misstep-hands-on-the-old = 올바른 칸을 계산해 놓고도, 구슬이 움직이기 전의 칸을 다음 탐색에 넘깁니다.
