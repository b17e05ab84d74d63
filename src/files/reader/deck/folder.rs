//! Items named after the files of a folder.

use rules::limits;
use rules::name::fold;

use super::ItemRow;
use crate::media::MediaKind;

/// A picture and a sound with one name make one item. Any other file is taken for a picture, and refused as one.
pub fn of_names(names: impl IntoIterator<Item = String>) -> Vec<ItemRow> {
    // So many make too many items, however they pair.
    let shown = names.into_iter().filter(|name| !is_hidden(own_name(name)));
    let mut names: Vec<String> = shown.take(2 * limits::DECK_ITEMS + 1).collect();
    names.sort_by_cached_key(|name| {
        let digits = own_name(name).split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        (digits.parse().unwrap_or(u64::MAX), fold(&text_of(name)), name.clone())
    });
    let is_sound = |name: &String| MediaKind::of_name(name) == Some(MediaKind::Sound);
    let has_tracks = names
        .iter()
        .filter(|name| is_sound(name))
        .all(|name| after_track(&text_of(name)).is_some());
    let mut rows: Vec<(String, ItemRow)> = Vec::new();
    for name in names {
        let (whole, is_sound) = (text_of(&name), is_sound(&name));
        let text = after_track(&whole).filter(|_| is_sound && has_tracks).unwrap_or(&whole);
        let key = fold(text);
        let has_room = |row: &ItemRow| if is_sound { &row.sound } else { &row.picture }.is_none();
        let place = rows.iter().position(|(other, row)| *other == key && has_room(row));
        let place = place.unwrap_or_else(|| {
            rows.push((key, ItemRow { text: text.to_owned(), ..ItemRow::default() }));
            rows.len() - 1
        });
        let row = &mut rows[place].1;
        *if is_sound { &mut row.sound } else { &mut row.picture } = Some(name);
    }
    rows.into_iter().map(|(_, row)| row).collect()
}

fn own_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// What a system leaves in a folder by itself.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
        || ["thumbs.db", "desktop.ini", "icon\r"].contains(&&*name.to_ascii_lowercase())
}

/// `polar bear`, from `pictures/polar_bear.jpg`.
pub fn text_of(path: &str) -> String {
    let name = own_name(path);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    // Where a name has spaces of either kind, its hyphens are meant.
    let space = if stem.contains([' ', '_']) { '_' } else { '-' };
    stem.replace(space, " ").trim().to_owned()
}

/// `Yesterday`, from `03 - Yesterday`.
fn after_track(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let title = rest.trim_start_matches([' ', '-', '.']);
    let is_numbered = (2..=3).contains(&(text.len() - rest.len())) && title.len() < rest.len();
    Some(title).filter(|title| is_numbered && title.contains(char::is_alphanumeric))
}
