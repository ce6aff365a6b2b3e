//! A recorded run as the page's stepper gets it, and checks of what it shows.

use serde_json::Value;

/// Both marbles roll on it, they meet, and red needs four tilts.
pub const BOARD: &str = "6 7\n#######\n#R.B..#\n#.###.#\n#..#..#\n##.O#.#\n#######\n";

pub struct Recorded(pub Value);

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn number(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

/// `a[x][y]` gives `a`, `x` and `y`.
fn indexed(text: &str) -> (&str, Vec<&str>) {
    let (name, mut rest) =
        text.split_at(text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len()));
    let mut indexes = Vec::new();
    while let Some((index, after)) = rest.strip_prefix('[').and_then(|it| it.split_once(']')) {
        indexes.push(index.trim());
        rest = after;
    }
    (name, indexes)
}

/// An item of a list, or a letter of a row, in the text that shows it.
fn item(text: &str, index: usize) -> Option<String> {
    let inside = text.strip_prefix(['[', '(', '"'])?.strip_suffix([']', ')', '"'])?;
    if inside.chars().all(|it| "#.ORB".contains(it)) {
        return inside.chars().nth(index).map(|letter| format!("'{letter}'"));
    }
    let mut depth = 0;
    let mut items = inside.split(|letter| {
        depth += i32::from("[({".contains(letter)) - i32::from("])}".contains(letter));
        letter == ',' && depth == 0
    });
    let is_a_list = !text.starts_with('"') && inside.contains(", ");
    items.nth(index).map(|it| it.trim().to_owned()).filter(|it| is_a_list && !it.contains('…'))
}

impl Recorded {
    pub fn all_in(page: &str) -> Vec<Self> {
        let scripts = page.split(r#"class="recording">"#).skip(1);
        scripts.map(|rest| Self(serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap())).collect()
    }

    pub fn steps(&self) -> &[Value] {
        list(&self.0["steps"])
    }

    pub fn tilts(&self) -> usize {
        list(&self.0["tilts"]).len()
    }

    /// Where red and blue are drawn.
    pub fn marbles(&self, step: usize) -> [Option<(i64, i64)>; 2] {
        let scene = list(&self.0["scenes"][number(&self.steps()[step]["scene"]).unwrap()]);
        let grid = &self.0["grids"][number(&scene[0]).unwrap()];
        [('R', "red"), ('B', "blue")].map(|(letter, colour)| {
            if self.0["movesLetters"] == true {
                let mut rows = (0..).zip(list(&grid[1])).filter(|_| grid[0] != "");
                return rows.find_map(|(row, it)| Some((row, it.as_str()?.find(letter)?.try_into().ok()?)));
            }
            let pin = scene[1..].iter().map(|it| &self.0["pins"][number(it).unwrap()]).find(|pin| pin[1] == colour)?;
            pin[2]["row"].as_i64().zip(pin[2]["col"].as_i64())
        })
    }

    /// On [`BOARD`]: both are drawn where they start, and at some step both are drawn with one elsewhere.
    pub fn draws_both_marbles(&self) -> bool {
        let start = [Some((1, 1)), Some((1, 3))];
        let all = || (0..self.steps().len()).map(|step| self.marbles(step));
        (0..2).all(|marble| all().any(|it| it[marble] == start[marble]))
            && all().any(|it| it != start && !it.contains(&None))
    }

    /// What is shown for a name at a step, if just one variable of the nearest function is so named.
    fn shown(&self, name: &str, step: usize) -> Option<&str> {
        let function =
            number(&self.steps()[step]["call"]).map_or(&Value::Null, |call| &self.steps()[call]["enters"][0]);
        let named = || list(&self.0["variables"]).iter().filter(|it| it["name"] == name);
        let mut outwards = std::iter::successors(Some(function), |it| Some(&self.0["functions"][number(it)?][1]));
        let scope = outwards.find(|&scope| named().any(|it| it["function"] == *scope))?;
        let mut values = named().filter(|it| it["function"] == *scope).filter_map(|variable| {
            let history = list(&variable["history"]);
            number(&history[history.partition_point(|it| number(&it[0]) <= Some(step)).checked_sub(1)?][1])
        });
        self.0["values"][values.next().filter(|_| values.next().is_none())?][0].as_str()
    }

    /// Holds the variables that are shown against the elements that the program then reads, and the indexes
    /// that it uses. Those come from the program by another way. Gives the number of checks, and those that fail.
    pub fn contradictions(&self) -> (usize, Vec<String>) {
        let (mut checks, mut wrong) = (0, Vec::new());
        for (at, step) in self.steps().iter().enumerate() {
            let line = self.0["source"][number(&step["line"]).unwrap() - 1].as_str().unwrap();
            // A variable that the step itself changes may have been used before or after.
            let steady = |name: &str| self.shown(name, at).filter(|&it| at > 0 && self.shown(name, at - 1) == Some(it));
            for read in list(&step["reads"]) {
                let [name, value] =
                    [&self.0["names"][number(&read[0]).unwrap()], &self.0["values"][number(&read[1]).unwrap()][0]];
                let (name, value) = (name.as_str().unwrap(), value.as_str().unwrap());
                let (array, indexes) = indexed(name);
                let whole = steady(array).filter(|_| !name.contains('.')).map(str::to_owned);
                let element = indexes.iter().fold(whole, |text, index| item(&text?, index.parse().ok()?));
                let mut pairs = Vec::from_iter(element.filter(|_| !value.contains('…')).map(|it| (it, value)));
                if let [(start, _)] = line.match_indices(&format!("{array}[")).collect::<Vec<_>>()[..] {
                    let written = indexed(&line[start..]).1.into_iter().zip(&indexes);
                    pairs.extend(written.filter_map(|(variable, used)| Some((steady(variable)?.to_owned(), *used))));
                }
                checks += pairs.len();
                let failing = pairs.into_iter().filter(|(shown, had)| shown != had && shown != "?");
                wrong.extend(failing.map(|(shown, had)| format!("step {at}, {name}: {shown} is shown for {had}")));
            }
        }
        (checks, wrong)
    }
}
