skipped-win = 내 코드도 { $tilts }번째에 이렇게 기울이지만, 그 답을 출력하지 않습니다.
skipped-after-loss = 내 코드는 여기서 빠져나가 버립니다. { $tilt } 최단 경로로 이어지는데, 그 방향은 시도하지 않습니다.
skipped-win-turned-away = 내 코드도 이렇게 기울이지만, 성공으로 처리하기 전에 조건문에서 걸러집니다.
skipped-turned-away = 최단 경로가 이 상태를 지나가는데, 내 코드는 조건문에서 걸러 버립니다.
skipped-not-tried = 최단 경로에 필요한 움직임인데, 내 코드는 이 상태에서 이 방향으로 기울이지 않습니다.
skipped-not-tilted = 내 코드는 최단 경로에 있는 { $at }까지 가지만, 거기서 더 기울이지 않습니다.
