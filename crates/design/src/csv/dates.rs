//! Ranges that a spreadsheet has turned into dates, as it does with `1-5`.

/// English, and where German differs.
const MONTHS: [&str; 12] = [
    "jan",
    "feb",
    "mar mär mrz",
    "apr",
    "may mai",
    "jun",
    "jul",
    "aug",
    "sep",
    "oct okt",
    "nov",
    "dec dez",
];

/// What was typed to get a date.
#[derive(Clone, Copy)]
pub(super) struct Typed {
    /// A range rises, so it does not matter whether the day or the month came first.
    pub range: [i32; 2],
    /// The first of March 2015 may have been `1-3`, or else `3-15`.
    pub or_else: Option<[i32; 2]>,
}

/// Reads `5-Jan`, `Jan-15`, `2027-01-05`, `1/5/2027` and `05.01.2027`.
pub(super) fn typed(cell: &str) -> Option<Typed> {
    let cell = cell.trim().trim_end_matches("T00:00:00").to_lowercase();
    let parts: Vec<&str> =
        cell.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).take(4).collect();
    let number = |part: &str| part.parse::<u16>().ok().map(i32::from);
    let month = |part: &str| {
        (1..)
            .zip(MONTHS)
            .find(|(_, names)| names.split(' ').any(|name| name == part))
            .map(|(month, _)| month)
    };
    let (one, other, year, may_be_first) = match parts[..] {
        [one, other] => {
            let (month, number) = month(one).zip(number(other)).or(month(other).zip(number(one)))?;
            (month, number, 0, false)
        }
        [year, month, day] if year.len() == 4 => {
            (number(month)?, number(day)?, number(year)?, day == "01")
        }
        [one, other, year] if year.len() == 4 => {
            (number(one)?, number(other)?, number(year)?, true)
        }
        _ => return None,
    };
    let range @ [low, high] = [one.min(other), one.max(other)];
    let or_else = Some([high, year % 100])
        .filter(|_| may_be_first && low == 1 && high <= 12 && year % 100 > high);
    Some(match or_else {
        // Nobody types `1-1`.
        Some(range) if high == 1 => Typed { range, or_else: None },
        _ => Typed { range, or_else },
    })
}
