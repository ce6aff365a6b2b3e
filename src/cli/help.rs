//! Words the command line's help from the message catalogue.

use clap::{Arg, ArgAction, Command};
use fluent_bundle::FluentArgs;

use crate::messages::{Locale, say};

pub fn worded(locale: Locale, command: Command) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let mut command = command.disable_version_flag(true).arg(version).mut_subcommands(|it| describe(locale, it));
    command =
        describe(locale, command).subcommand_help_heading(say!(locale, "help-commands")).arg_required_else_help(true);
    command.build();
    command.mut_subcommand("help", |help| help.about(say!(locale, "help-help")))
}

/// A command's own message is `help-COMMAND`. A flag's is `help-COMMAND-FLAG`, or else `help-FLAG`.
fn describe(locale: Locale, command: Command) -> Command {
    let name = command.get_name().to_owned();
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let template = format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", say!(locale, "help-usage"));
    let examples = locale.lookup(&format!("help-{name}-examples"), &FluentArgs::new());
    let examples = examples.map(|text| format!("{}:\n  {}", say!(locale, "help-examples"), text.replace('\n', "\n  ")));
    let command = command
        .about(say!(locale, format!("help-{name}")))
        .help_template(template)
        .after_help(examples.unwrap_or_default());

    let mut position = 0;
    command.disable_help_flag(true).arg(help).mut_args(|flag| {
        position += 1;
        let id = flag.get_id().as_str().replace('_', "-");
        let mut text = locale
            .lookup(&format!("help-{name}-{id}"), &FluentArgs::new())
            .unwrap_or_else(|| say!(locale, format!("help-{id}")));
        if let [value] = flag.get_default_values() {
            text = say!(locale, "help-with-default", text, value = value.to_string_lossy());
        }
        let heading = if flag.is_positional() { say!(locale, "help-arguments") } else { say!(locale, "help-options") };
        let order = if matches!(&*id, "lang" | "help" | "version") { 999 } else { position };
        let takes_values = flag.get_action().takes_values();
        flag.help(text)
            .help_heading(heading)
            .display_order(order)
            .hide_default_value(takes_values)
            .hide_possible_values(takes_values)
    })
}
