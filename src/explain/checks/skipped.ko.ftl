skipped-win = 내 코드도 { $tilts }번째에 이렇게 기울이지만, 그 답을 출력하지 않습니다.
skipped-after-loss = 내 코드는 여기서 빠져나가 버려서, 최단 경로에 필요한 다음 시도를 하지 않습니다: { $tilt }.
skipped-win-turned-away = 내 코드도 이렇게 기울이지만, 성공으로 처리하기 전에 조건문에서 걸러집니다.
skipped-turned-away = 최단 경로에 있는 위치인데 조건문에서 걸러집니다.
skipped-not-tried = 최단 경로에 필요한 동작인데, 내 코드는 이 위치에서 이 방향으로 기울이지 않습니다.
skipped-not-tilted = 내 코드는 최단 경로에 있는 { $at }까지 가지만, 거기서 더 기울이지 않습니다.
