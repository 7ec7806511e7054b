//! The daily puzzles: a classic at each level and a killer for each date, made from the date alone.

use serde::{Deserialize, Serialize};
use time::{Date, Month};

use crate::sudoku::{PuzzleKind, logic::Level};

/// The daily killer's level, which is that of most newspapers' killers.
const KILLER_LEVEL: Level = Level::Medium;

/// How many days the calendar goes back.
const DAYS_SHOWN: usize = 14;
/// A day is stored, and seeds its puzzles, as the number YYYYMMDD.
const YEAR: u32 = 10_000;
const MONTH: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Day(Date);

impl Day {
    /// The month is counted from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?).ok().map(Self)
    }

    /// This day, and then each one before it.
    fn going_back(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |day| day.0.previous_day().map(Self))
    }

    pub fn of_month(self) -> u8 {
        self.0.day()
    }

    /// "Fri".
    pub fn of_week(self) -> String {
        format!("{:.3}", self.0.weekday().to_string())
    }

    /// "25 December 2026".
    pub fn written(self) -> String {
        format!("{} {} {}", self.0.day(), self.0.month(), self.0.year())
    }
}

impl From<Day> for u32 {
    fn from(Day(date): Day) -> Self {
        date.year().unsigned_abs() * YEAR + date.month() as u32 * MONTH + u32::from(date.day())
    }
}

impl TryFrom<u32> for Day {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        Self::new(number / YEAR, number % YEAR / MONTH, number % MONTH)
            .ok_or("there is no such date")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
    pub level: Level,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_killer: bool,
}

impl Daily {
    pub fn classic(day: Day, level: Level) -> Self {
        Self { day, level, is_killer: false }
    }

    /// The day's classics, the easiest first, and then its killer.
    pub fn all_of(day: Day) -> impl Iterator<Item = Self> {
        let killer = Self { day, level: KILLER_LEVEL, is_killer: true };
        Level::ALL.into_iter().map(move |level| Self::classic(day, level)).chain([killer])
    }

    pub fn kind(self) -> PuzzleKind {
        if self.is_killer { PuzzleKind::Killer } else { PuzzleKind::Classic }
    }

    /// "Hard", or "Killer".
    pub fn label(self) -> &'static str {
        if self.is_killer { "Killer" } else { self.level.label() }
    }
    /// This seed, with the kind and the level, gives the day's puzzle in every release, so it must never change.
    pub fn seed(self) -> u64 {
        u32::from(self.day).into()
    }

    /// Those of one kind and level that the calendar shows, the latest first. Tomorrow's is among them,
    /// since it is already today's further east.
    pub fn recent(today: Day, kind: PuzzleKind, level: Level) -> impl Iterator<Item = Self> {
        let tomorrow = Day(today.0.next_day().unwrap_or(today.0));
        tomorrow
            .going_back()
            .take(DAYS_SHOWN + 1)
            .flat_map(Self::all_of)
            .filter(move |own| (own.kind(), own.level) == (kind, level))
    }

    pub fn title(self) -> String {
        format!("{} daily, {}", self.label(), self.day.written())
    }
}

/// The days done.
#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    /// The latest days, up to today, each with how many of its puzzles are done.
    pub days: Vec<(Day, usize)>,
    pub days_done: usize,
    /// The days in a row, up to today or yesterday.
    pub streak: usize,
}

impl Calendar {
    pub fn new(today: Day, done: &[Daily]) -> Self {
        let done_on = |day| Daily::all_of(day).filter(|daily| done.contains(daily)).count();
        let mut days: Vec<_> =
            today.going_back().take(DAYS_SHOWN).map(|day| (day, done_on(day))).collect();
        days.reverse();
        let is_first_of_its_day =
            |&at: &usize| done[..at].iter().all(|earlier| earlier.day != done[at].day);
        let counted = today.going_back().skip(usize::from(done_on(today) == 0));
        Self {
            days,
            days_done: (0..done.len()).filter(is_first_of_its_day).count(),
            streak: counted.take_while(|&day| done_on(day) > 0).count(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn daily(date: u32, level: Level) -> Daily {
        Daily::classic(date.try_into().unwrap(), level)
    }

    #[test]
    fn a_days_puzzles_never_change() {
        let pinned = [
            (
                20261225,
                Level::Easy,
                "607090320300000001010403000100004987004319600259600004000801070700000006031070208",
            ),
            (
                20261225,
                Level::Medium,
                "040170200050400000006200005002900500080000010004008700600004900000009050003057040",
            ),
            (
                20261225,
                Level::Hard,
                "006203009302001000910000003000670801000090000508012000400000065000100307600407200",
            ),
            (
                20261225,
                Level::Expert,
                "002400000030020980000600002080054090200000003060980050900006000046030070000005400",
            ),
            (
                20261225,
                Level::Extreme,
                "780001300000008400000500082000000503100803009402000000250006000008100000001200074",
            ),
            (
                20280229,
                Level::Hard,
                "000000800870060004060102000003050008010903020500010300000601050100070043006000000",
            ),
        ];
        for (date, level, puzzle) in pinned {
            let made = PuzzleKind::Classic.generate(daily(date, level).seed(), Some(level));
            assert_eq!(made.to_string(), puzzle);
        }
    }

    #[test]
    fn a_days_killer_never_changes() {
        let killer = Daily::all_of(20261225.try_into().unwrap()).last().unwrap();
        let made = killer.kind().generate(killer.seed(), Some(killer.level));
        assert_eq!(
            made.to_string(),
            include_str!("../../../tests/fixtures/daily-killer.txt").trim()
        );
        assert_eq!(killer.title(), "Killer daily, 25 December 2026");
    }

    #[test]
    fn a_streak_crosses_months_and_waits_for_today() {
        let mut done =
            [20280220, 20280228, 20280229, 20280301].map(|date| daily(date, Level::Easy)).to_vec();
        done.push(daily(20280301, Level::Hard));
        let on = |date: u32| Calendar::new(date.try_into().unwrap(), &done);
        assert_eq!([20280301, 20280302, 20280303].map(|date| on(date).streak), [3, 3, 0]);
        assert_eq!(on(20280301).days_done, 4);
        assert_eq!(on(20280301).days.last(), Some(&(done[3].day, 2)));
        assert_eq!(done[2].title(), "Easy daily, 29 February 2028");
    }
}
