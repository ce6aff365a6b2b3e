drops-played-on = 여기서 게임이 끝나는데, 내 코드는 { $got }에서 탐색을 이어 갑니다.
drops-counted = 내 코드는 이렇게 기울인 뒤 성공한 것처럼 답을 출력합니다: "{ $output }"
