// Breadth-first search over cell numbers.
use std::collections::{HashSet, VecDeque};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (width, cells) = (words[2].len() as isize, words[2..].concat().into_bytes());
    let find = |wanted| cells.iter().position(|&it| it == wanted).unwrap() as isize;
    let (start, hole) = ((find(b'R'), find(b'B')), find(b'O'));
    let (mut queue, mut seen) = (VecDeque::from([(start, 1)]), HashSet::from([start]));
    while let Some(((red, blue), count)) = queue.pop_front().filter(|it| it.1 <= 10) {
        for step in [1, width, -1, -width] {
            let roll = |mut at: isize| {
                while at != hole && cells[(at + step) as usize] != b'#' {
                    at += step;
                }
                at
            };
            let next = match (roll(red), roll(blue)) {
                (_, b) if b == hole => continue,
                (r, _) if r == hole => return println!("{count}"),
                (r, b) if r == b && (blue - red) * step > 0 => (r - step, b),
                (r, b) if r == b => (r, b - step),
                apart => apart,
            };
            if seen.insert(next) {
                queue.push_back((next, count + 1));
            }
        }
    }
    println!("-1");
}
