count-wrong = 내 코드는 { $tilts }번째에 성공하는 방법을 찾고도 다른 값을 출력합니다: "{ $output }"
