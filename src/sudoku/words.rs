//! Numbers, times and lists as they are written in a sentence.

use std::fmt::Display;

/// "3", "3 and 8", "3, 5 and 8".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "1+2+4", with "+" as the sign.
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, sign: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(sign)
}

/// The article for a number up to 79, as in "a 7" and "an 8×8".
pub fn article(number: usize) -> &'static str {
    if [8, 11, 18].contains(&number) { "an" } else { "a" }
}

/// "a 9×9", "an 8×8".
pub fn a_grid(side: usize) -> String {
    format!("{} {side}×{side}", article(side))
}

/// A cause, which starts in lower case, as a sentence of its own.
pub fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}

pub fn capitalised(text: &str) -> String {
    let (first, rest) = text.split_at_checked(1).unwrap_or(("", text));
    first.to_ascii_uppercase() + rest
}

/// A name matched none of a type's choices. It displays as a clause that lists them.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the {plural} are {}", list(choices, "and"))]
pub struct UnknownChoice {
    plural: &'static str,
    choices: Vec<String>,
}

/// The choice that is written as `name`. `plural` says what the choices are, for the error.
pub fn choose<T: Display + Copy>(
    choices: &[T],
    name: &str,
    plural: &'static str,
) -> Result<T, UnknownChoice> {
    let found = choices.iter().copied().find(|choice| choice.to_string() == name);
    found.ok_or_else(|| UnknownChoice {
        plural,
        choices: choices.iter().map(T::to_string).collect(),
    })
}

/// Writes and parses a type by its `name()`, for each of its `ALL`.
macro_rules! by_name {
    ($type:ty, $plural:literal) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::sudoku::words::UnknownChoice;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::sudoku::words::choose(&Self::ALL, name, $plural)
            }
        }
    };
}
pub(crate) use by_name;

/// What a puzzle in the library is called if it has no title.
pub fn untitled(id: i64) -> String {
    format!("Puzzle {id}")
}

/// "138,350,568".
pub fn number(value: u64) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

/// "950", "12k", "3.4M".
pub fn short_number(value: u64) -> String {
    let (unit, suffix) = match value {
        ..1000 => return value.to_string(),
        1000..1_000_000 => (1000, 'k'),
        _ => (1_000_000, 'M'),
    };
    match value / unit {
        whole @ ..10 => format!("{whole}.{}{suffix}", value % unit * 10 / unit),
        whole => format!("{whole}{suffix}"),
    }
}

/// "1 move", "3,652 moves", "2 guesses".
pub fn count(value: u64, noun: &str) -> String {
    let ending = match value {
        1 => "",
        _ if noun.ends_with(['s', 'h']) => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", number(value))
}

/// "15.7" below 100, and "138" from there on.
pub fn rounded(value: f64) -> String {
    // Whole numbers only: formatting a float would add 10 kB to the page's wasm.
    let scale = if value < 1.0 { 100 } else { 10 };
    let scaled = (value * scale as f64).round() as u64;
    match (scaled / scale, scaled % scale) {
        (100.., _) => number(value.round() as u64),
        (whole, hundredths) if scale == 100 => format!("{whole}.{hundredths:02}"),
        (whole, tenths) => format!("{whole}.{tenths}"),
    }
}

/// A time in the unit that suits it: "2.4 µs", "730 ms", "30.0 s", "1.7 hours".
pub fn duration(seconds: f64) -> String {
    const DAY: f64 = 86_400.0;
    let (unit, name) = match seconds {
        0.0 => return "0 s".into(),
        ..1e-6 => (1e-9, "ns"),
        ..1e-3 => (1e-6, "µs"),
        ..1.0 => (1e-3, "ms"),
        ..120.0 => (1.0, "s"),
        ..7200.0 => (60.0, "min"),
        _ if seconds < 2.0 * DAY => (3600.0, "hours"),
        _ if seconds < 730.0 * DAY => (DAY, "days"),
        _ => (365.25 * DAY, "years"),
    };
    format!("{} {name}", rounded(seconds / unit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_counts() {
        assert_eq!(list([3], "and"), "3");
        assert_eq!(list([3, 5, 8], "or"), "3, 5 or 8");
        assert_eq!([950, 12_345, 3_456_789].map(short_number), ["950", "12k", "3.4M"]);
        assert_eq!(count(1, "move"), "1 move");
        assert_eq!(count(138_050_008, "guess"), "138,050,008 guesses");
    }

    #[test]
    fn durations_take_a_fitting_unit() {
        let cases = [
            (0.000_000_12, "120 ns"),
            (0.000_002_44, "2.4 µs"),
            (0.73, "730 ms"),
            (10.2, "10.2 s"),
            (99.97, "100 s"),
            (3652.0, "60.9 min"),
            (138_350_568.0, "4.4 years"),
        ];
        for (seconds, expected) in cases {
            assert_eq!(duration(seconds), expected);
        }
    }
}
