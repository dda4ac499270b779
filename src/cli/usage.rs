//! Help and usage errors in both languages, since clap's own words are English only.

use std::time::Duration;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use crate::text::{Lang, printable, tr};

/// Help in both languages, with a NUL between. [`in_language`] later keeps one of them.
macro_rules! help {
    ($english:literal, $korean:literal $(,)?) => {
        concat!($english, "\0", $korean)
    };
}
pub(super) use help;

fn one_language(lang: Lang, both: Option<&StyledStr>) -> clap::builder::Resettable<StyledStr> {
    let both = both.map(|text| text.ansi().to_string());
    let halves = both.as_ref().and_then(|text| text.split_once('\0'));
    halves.map(|(english, korean)| tr!(lang, "{english}", "{korean}").into()).into()
}

pub fn in_language(lang: Lang, command: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .args_override_self(true)
        .subcommand_help_heading(tr!(lang, "Commands", "명령"))
        .arg(help.display_order(101).help(help!("Show this help", "도움말을 보여 줍니다")))
        .arg(version.display_order(102).help(help!("Show the version", "버전을 보여 줍니다")));
    translated(lang, command).mut_subcommands(|subcommand| translated(lang, subcommand))
}

fn translated(lang: Lang, command: Command) -> Command {
    let usage = tr!(lang, "Usage:", "사용법:");
    let about = one_language(lang, command.get_about());
    let examples = one_language(lang, command.get_after_help());
    command
        .about(about)
        .after_help(examples)
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .mut_args(|arg| {
            let heading = if arg.is_positional() {
                tr!(lang, "Arguments", "인자")
            } else {
                tr!(lang, "Options", "옵션")
            };
            let takes_values = arg.get_action().takes_values();
            let help = one_language(lang, arg.get_help());
            arg.help(help)
                .help_heading(heading)
                .hide_possible_values(takes_values)
                .hide_default_value(takes_values)
        })
}

pub fn message(lang: Lang, error: &clap::Error) -> String {
    let context =
        |kind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let flag = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let mut message = match error.kind() {
        ErrorKind::UnknownArgument => {
            tr!(lang, "unexpected argument '{flag}'", "알 수 없는 인자입니다: '{flag}'")
        }
        ErrorKind::MissingRequiredArgument => {
            tr!(lang, "{flag} is required", "필요한 인자가 빠졌습니다: {flag}")
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            tr!(lang, "{flag} needs a value", "{flag}에 값이 필요합니다")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            tr!(
                lang,
                "'{value}' is not a value for {flag}",
                "{flag}에 쓸 수 없는 값입니다: '{value}'"
            )
        }
        ErrorKind::ArgumentConflict => {
            let other = context(ContextKind::PriorArg);
            tr!(
                lang,
                "{flag} cannot be used with {other}",
                "함께 쓸 수 없는 인자입니다: {flag}, {other}"
            )
        }
        _ => tr!(lang, "cannot understand this command line", "명령을 이해할 수 없습니다"),
    };
    let choices = context(ContextKind::ValidValue);
    let suggestion = context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedValue);
    if let Some(reason) =
        std::error::Error::source(error).and_then(|source| source.downcast_ref::<BadValue>())
    {
        message += &format!("\n  {}", reason.advice(lang));
    } else if !suggestion.is_empty() {
        message += &tr!(lang, "\n  Did you mean '{suggestion}'?", "\n  비슷한 것: '{suggestion}'");
    } else if !choices.is_empty() {
        message += &tr!(lang, "\n  Choose from: {choices}", "\n  쓸 수 있는 값: {choices}");
    }
    message
        + &tr!(
            lang,
            "\n  Add --help to see the usage.",
            "\n  --help를 붙이면 사용법을 볼 수 있습니다."
        )
}

/// What a flag wanted instead.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.advice(Lang::English))]
pub enum BadValue {
    Whole { least: u64, most: u64 },
    Time,
    Speed,
    Reply,
}

impl BadValue {
    fn advice(&self, lang: Lang) -> String {
        match self {
            Self::Whole { least, most: u64::MAX } => tr!(
                lang,
                "Give a whole number, {least} or more.",
                "{least} 이상의 정수를 적어 주세요."
            ),
            Self::Whole { least, most } => tr!(
                lang,
                "Give a whole number from {least} to {most}.",
                "{least} 이상 {most} 이하의 정수를 적어 주세요."
            ),
            Self::Time => tr!(
                lang,
                "Give a time such as 2, 500ms, 60s or 5m.",
                "2, 500ms, 60s, 5m처럼 시간을 적어 주세요."
            ),
            Self::Speed => {
                tr!(lang, "Give a number from 0.1 to 50.", "0.1 이상 50 이하의 수를 적어 주세요.")
            }
            Self::Reply => tr!(
                lang,
                "Give a whole number, None, undefined, nothing, crash or timeout.",
                "정수 또는 None, undefined, nothing, crash, timeout 중 하나를 적어 주세요."
            ),
        }
    }
}

pub fn whole(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, BadValue> + Clone {
    move |text| {
        let value = text.parse().ok().filter(|value| (least..=most).contains(value));
        value.ok_or(BadValue::Whole { least, most })
    }
}

/// Seconds, or a number with `ms`, `s`, `m` or `h`.
pub fn duration(text: &str) -> Result<Duration, BadValue> {
    const LONGEST: f64 = 1e7;
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let seconds = units
        .iter()
        .find_map(|(unit, seconds)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * seconds));
    let seconds = seconds.filter(|seconds| (0.001..=LONGEST).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadValue::Time)
}

/// Frames a second. Browsers slow a faster GIF down.
pub fn speed(text: &str) -> Result<f64, BadValue> {
    text.parse().ok().filter(|speed| (0.1..=50.0).contains(speed)).ok_or(BadValue::Speed)
}

pub fn megabytes(text: &str) -> Result<u64, BadValue> {
    whole(1, 1 << 20)(text.trim_end_matches(['M', 'B', 'm', 'b']))
}
