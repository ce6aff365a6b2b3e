//! A class in a terminal.

use unicode_width::UnicodeWidthStr;

use super::{Class, Grade, headings};
use crate::messages::Locale;
use crate::view::{BOLD, paint, verdict_style};

impl Class {
    pub fn text(&self, locale: Locale) -> String {
        let cells = |(grade, remarks): (&Grade, Vec<String>)| {
            let remarks: Vec<String> = [grade.private_remarks(locale), remarks].concat();
            [grade.worded_name(locale), grade.worded_verdict(locale), grade.worded_score(), remarks.join("; ")]
        };
        let rows: Vec<[String; 4]> =
            std::iter::once(headings(locale)).chain(self.grades.iter().zip(self.remarks(locale)).map(cells)).collect();
        let [names, verdicts, scores] =
            [0, 1, 2].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
        let gap = |text: &str, width: usize| " ".repeat(width - text.width() + 2);

        let styles = std::iter::once(None).chain(self.grades.iter().map(|grade| Some(verdict_style(grade.verdict()))));
        let mut lines = Vec::new();
        for ([name, verdict, score, causes], style) in rows.iter().zip(styles) {
            let painted = style.map_or_else(|| verdict.clone(), |style| paint(style, verdict));
            let line = [name, &gap(name, names), &painted, &gap(verdict, verdicts), score, &gap(score, scores), causes]
                .map(String::as_str)
                .concat();
            lines.push(if style.is_some() { line.trim_end().into() } else { paint(BOLD, line) });
        }
        lines.extend(self.footnote(locale));
        lines.extend([String::new(), self.summary(locale)]);

        for tally in self.tallies(locale) {
            lines.extend([String::new(), paint(BOLD, tally.heading)]);
            lines.extend(tally.causes.iter().map(|having| format!("{:>4}  {}", having.len(), having[0].1.name)));
        }
        lines.join("\n") + "\n"
    }
}
