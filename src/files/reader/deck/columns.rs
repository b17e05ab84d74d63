//! What each column of a deck's table holds.

use rules::name::searchable;

use crate::import::{Field, Row};
use crate::media::MediaKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Text,
    Clue,
    Picture,
    Sound,
    Start,
    Length,
    /// The rows' own numbers.
    Count,
    /// A heading that could be the text's or the clue's, such as a language.
    Either,
}

const HEADINGS: [(Role, &str); 8] = [
    (
        Role::Text,
        "text item word term answer card cardtext name title song songtitle phrase square front",
    ),
    (
        Role::Clue,
        "clue call called question definition meaning hint prompt translation riddle back",
    ),
    (Role::Picture, "picture image photo picturefile imagefile"),
    (Role::Sound, "sound audio music soundfile audiofile"),
    (Role::Start, "start from"),
    (Role::Length, "length seconds"),
    (Role::Count, "# no nr id"),
    (
        Role::Either,
        "artist description number file english spanish french german italian portuguese hindi espanol francais deutsch italiano portugues",
    ),
];

fn role_of(heading: &Field) -> Option<Role> {
    let key = heading.with(&searchable(heading.text.get(..60).unwrap_or(&heading.text))).key();
    let is_it = |word| word == key || key.strip_suffix('s') == Some(word);
    HEADINGS.iter().find(|(_, words)| words.split(' ').any(is_it)).map(|(role, _)| *role)
}

/// One known word is not enough beside others, since `word | a unit of language` is an item.
pub fn is_heading(row: &Row, is_first: bool) -> bool {
    let known = row.cells.iter().take(50).filter_map(role_of).count();
    known >= 2 || (is_first && known == 1 && row.filled() == 1)
}

/// `•` or `12.`, after which a word processor puts a tab.
fn is_bullet(text: &str) -> bool {
    let number = text.strip_suffix(['.', ')']).map(str::parse::<u16>);
    matches!(number, Some(Ok(_))) || ["•", "·", "\u{F0B7}"].contains(&text)
}

/// The columns that hold anything, each with its role unless it is left out.
pub fn roles(heading: Option<&Row>, rows: &[Row]) -> Vec<(usize, Option<Role>)> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let cells = |column: usize| {
        rows.iter().filter_map(move |row| row.cells.get(column)).filter(|cell| !cell.is_empty())
    };
    let told = |column: usize| {
        let holds = |kind| cells(column).all(|cell| MediaKind::of_name(&cell.text) == Some(kind));
        match heading.and_then(|row| role_of(row.cells.get(column)?)) {
            Some(role @ (Role::Text | Role::Clue)) => Some(role),
            _ if width > 1 && cells(column).all(|cell| is_bullet(&cell.text)) => Some(Role::Count),
            _ if holds(MediaKind::Picture) && width > 1 => Some(Role::Picture),
            _ if holds(MediaKind::Sound) && width > 1 => Some(Role::Sound),
            role => role.filter(|&role| role != Role::Either),
        }
    };
    let mut roles: Vec<(usize, Option<Role>)> = Vec::new();
    let has =
        |roles: &[(usize, Option<Role>)], role| roles.iter().any(|(_, taken)| *taken == Some(role));
    for column in (0..width).filter(|&column| cells(column).next().is_some()) {
        roles.push((column, told(column).filter(|&role| !has(&roles, role))));
    }
    // A song is its own clue, so its artist is not taken for one.
    let wants_clue = heading.is_none() || !has(&roles, Role::Sound);
    let wants_clip = heading.is_none() && has(&roles, Role::Sound);
    let sound =
        roles.iter().position(|(_, role)| *role == Some(Role::Sound)).unwrap_or(roles.len());
    let (before, after) = (0..if wants_clip { sound } else { roles.len() }, sound..roles.len());
    for (role, is_wanted, among) in [
        (Role::Text, true, before.clone()),
        (Role::Clue, wants_clue, before),
        (Role::Start, wants_clip, after.clone()),
        (Role::Length, wants_clip, after),
    ] {
        let is_wanted = is_wanted && !has(&roles, role);
        if let Some((_, free)) =
            roles[among].iter_mut().find(|(_, taken)| is_wanted && taken.is_none())
        {
            *free = Some(role);
        }
    }
    roles
}
