//! Dates, as each language writes them. The player of an exported page has none.

use super::Language;
use icu_datetime::{
    FixedCalendarDateTimeFormatter as Formatter, fieldsets,
    input::{Date, DateTime, Time},
};
use jiff::civil;

impl Language {
    /// "2 Jan 2027".
    pub fn date(self, day: civil::Date) -> String {
        let written = || {
            Some(
                Formatter::try_new(self.locale().into(), fieldsets::YMD::medium())
                    .ok()?
                    .format(&gregorian(day)?)
                    .to_string(),
            )
        };
        written().unwrap_or_else(|| day.to_string())
    }

    /// "2 January at 14:05".
    pub fn day_and_time(self, moment: civil::DateTime) -> String {
        let written = || {
            let time = Time::try_new(moment.hour() as u8, moment.minute() as u8, 0, 0).ok()?;
            let formatter = Formatter::try_new(self.locale().into(), fieldsets::MD::long().with_time_hm()).ok()?;
            Some(formatter.format(&DateTime { date: gregorian(moment.date())?, time }).to_string())
        };
        written().unwrap_or_else(|| moment.to_string())
    }
}

fn gregorian(day: civil::Date) -> Option<Date<icu_calendar::Gregorian>> {
    Date::try_new_gregorian(day.year().into(), day.month() as u8, day.day() as u8).ok()
}
