//! Words the command line's help from the message catalogue.

use clap::{Arg, ArgAction, Command};
use fluent_bundle::FluentArgs;

use crate::messages::{lookup, say};

pub fn worded(command: Command) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let mut command = command.disable_version_flag(true).arg(version).mut_subcommands(describe);
    command = describe(command).subcommand_help_heading(say!("help-commands")).arg_required_else_help(true);
    command.build();
    command.mut_subcommand("help", |help| help.about(say!("help-help")))
}

/// A command's own message is `help-COMMAND`. A flag's is `help-COMMAND-FLAG`, or else `help-FLAG`.
fn describe(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let template = format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", say!("help-usage"));
    let examples = lookup(&format!("help-{name}-examples"), &FluentArgs::new());
    let examples = examples.map(|text| format!("{}:\n  {}", say!("help-examples"), text.replace('\n', "\n  ")));
    let command =
        command.about(say!(format!("help-{name}"))).help_template(template).after_help(examples.unwrap_or_default());

    let mut position = 0;
    command.disable_help_flag(true).arg(help).mut_args(|flag| {
        position += 1;
        let id = flag.get_id().as_str().replace('_', "-");
        let mut text =
            lookup(&format!("help-{name}-{id}"), &FluentArgs::new()).unwrap_or_else(|| say!(format!("help-{id}")));
        if let [value] = flag.get_default_values() {
            text = say!("help-with-default", text, value = value.to_string_lossy());
        }
        let heading = if flag.is_positional() { say!("help-arguments") } else { say!("help-options") };
        let order = if matches!(&*id, "lang" | "help" | "version") { 999 } else { position };
        let takes_values = flag.get_action().takes_values();
        flag.help(text)
            .help_heading(heading)
            .display_order(order)
            .hide_default_value(takes_values)
            .hide_possible_values(takes_values)
    })
}
