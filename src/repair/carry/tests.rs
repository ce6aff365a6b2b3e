use super::*;
use crate::submission::language::{CPP, JAVA, JAVASCRIPT, PYTHON};

fn changes(own: &str, other: &str, language: &'static Language) -> Changes {
    Changes::between(own, other, language).swap_remove(0)
}

fn carried(own: &str, other: &str, language: &'static Language) -> String {
    let changes = changes(own, other, language);
    changes.applied(&changes.all())
}

#[test]
fn comments_layout_names_and_the_order_of_definitions_are_no_changes() {
    let own = "def up(r):\n  return r-1\ndef down(r):\n  return r+1\nt='#'\nprint(f'{t}',up(1),down(2))\n";
    let other = "def south(row):  # down\n    return row + 1\n\n\ndef north(y):\n    return y - 1\n\n\
        wall = \"#\"\nprint(f'{wall}', north(1), south(2))\n";
    assert_eq!(changes(own, other, &PYTHON).all().len(), 0);
    let own = "struct P{int x;};\nint main(){P p;if(p.x)return 1;else return 0;}\n";
    let other = "struct Point {\n  int row;\n};\nint main() {\n  Point at; /* here */\n  if (at.row) {\n    return 1;\n  } else {\n    return 0;\n  }\n}\n";
    assert_eq!(changes(own, other, &CPP).all().len(), 0);
}

#[test]
fn a_name_that_is_changed_in_one_place_is_a_change() {
    let own = "r=1\nb=2\nr+=r\nb+=r\nprint(r,b)\n";
    let other = "red = 1\nblue = 2\nred += red\nblue += blue\nprint(red, blue)\n";
    assert_eq!(carried(own, other, &PYTHON), own.replace("b+=r", "b+=b"));
}

#[test]
fn a_new_name_gives_way_to_the_learners() {
    let other = "count = 0\ncount += 1\nt = 5\nprint(count, t)\n";
    assert_eq!(carried("t=0\nt+=1\nprint(t)\n", other, &PYTHON), "t=0\nt+=1\nt2 = 5\nprint(t, t2)\n");
}

#[test]
fn what_is_added_takes_the_learners_layout_and_no_comments() {
    let own = "while q:\r\n\tn=q.pop()  # mine\r\n\tprint(n)\r\n\tgo(n)";
    let other = "while q:\n    n = q.pop()\n    if n >= 10:  # theirs\n        break\n    go(n)\ndone()\n";
    assert_eq!(
        carried(own, other, &PYTHON),
        "while q:\r\n\tn=q.pop()  # mine\r\n\tif n >= 10:\r\n\t\tbreak\r\n\tgo(n)\r\ndone()"
    );
}

#[test]
fn a_body_gains_the_braces_that_it_needs() {
    let own = "class A {\n  void f(int n) {\n    if (n>10) n--;\n    g(n);\n  }\n}\n";
    let other = own.replace("if (n>10) n--;", "if (n >= 10) {\n      n--;\n      return;\n    }");
    assert_eq!(carried(own, &other, &JAVA), other);
}

#[test]
fn cases_and_callbacks_are_looked_into() {
    let own = "rows.forEach(row => {\n  switch (row) {\n    case 0:\n      a = 1\n      break\n    case 1:\n      a = 2\n  }\n})\n";
    let other = own.replace("a = 2", "a = 3").replace("})", "});");
    let changes = changes(own, &other, &JAVASCRIPT);
    assert_eq!((changes.all(), changes.lines(&[0])), (vec![0], vec![7]));
}

#[test]
fn lines_that_change_come_before_those_that_are_only_added_to() {
    let changes = changes("go(1)\nwait()\ngo(2)\n", "start()\ngo(1)\nwait()\ngo(3)\n", &PYTHON);
    assert_eq!(changes.lines(&changes.all()), [3, 1]);
}

#[test]
fn changes_that_are_needless_only_together_are_cut_and_the_rest_are_grouped() {
    let own = "seen = []\nlimit = 9\nstep = 0\nseen.append(1)\ngo()\nwait()\nstep += 1\nprint(limit, step)\n";
    let other = "seen = set()\nlimit = 10\nstep = 1\nseen.add(1)\ngo()\nwait(1)\nprint(limit, step)\n";
    let changes = changes(own, other, &PYTHON);
    let test = async |text: String| match () {
        () if text.contains("set()") != text.contains(".add") => Outcome::Breaks,
        () if text.contains("= 10") && !text.contains("+= 1") => Outcome::Passes,
        () => Outcome::Fails,
    };
    let cut = pollster::block_on(cut_down(&changes, test));
    assert_eq!(changes.applied(&cut.needed), own.replace("= 9", "= 10").replace("step += 1\n", ""));
    assert_eq!(grouped(&changes, &cut).iter().map(|it| changes.lines(it)[0]).collect::<Vec<_>>(), [2, 7]);
}

/// Whatever two programs are given, all of the changes together turn the one into the other.
#[test]
fn every_program_of_ours_is_carried_over_to_the_next() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/learners");
    let files =
        walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten().map(walkdir::DirEntry::into_path);
    let paths: Vec<_> = files.filter(|it| !it.iter().any(|part| part == "forms")).collect();
    let mut wrong = Vec::new();
    for language in [&PYTHON, &JAVA, &CPP, &JAVASCRIPT] {
        let paths: Vec<_> =
            paths.iter().filter(|it| it.extension().is_some_and(|it| it == language.names[0])).collect();
        for pair in paths.windows(2) {
            let [own, other] = [pair[0], pair[1]].map(|it| std::fs::read_to_string(it).unwrap());
            let as_it_is = Changes::between(&own, &other, language).pop().unwrap();
            let text = as_it_is.applied(&as_it_is.all());
            let left = Changes::between(&text, &other, language).pop().unwrap();
            if let Some(&line) = left.lines(&left.all()).first() {
                wrong.push(format!("{pair:?}, line {line}:\n{text}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
