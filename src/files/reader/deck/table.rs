//! A list or a table as items, and items as a list to edit.

use rules::deck::Item;
use rules::limits;
use rules::spreadsheet::unguarded;
use words::say;
use words::wording::{cited, joined, listed};

use super::columns::{Role, is_heading, roles};
use super::separator::{Origin, separator};
use super::{ItemRow, folder};
use crate::import::{Field, Row, Rows, Split, spoilage};

/// Rows that may stand above the headings.
const TITLES: usize = 4;

pub fn read(text: &str, origin: Origin, notes: &mut Vec<String>) -> Result<Vec<ItemRow>, String> {
    let text = unfenced(text);
    let sign = separator(text, origin);
    let mut rows = rows_of(text, sign, origin);
    // Among plain lines, `word` is an item like any other.
    let may_have_headings = sign.is_some() || origin != Origin::Text;
    let is_it =
        |(row, place)| may_have_headings && is_heading(row, place == 0 && origin != Origin::Text);
    let titles = rows.iter().take(TITLES).take_while(|row| row.filled() < 2).count();
    let place = rows
        .iter()
        .take(titles + 1)
        .zip(0..)
        .filter(|&row| is_it(row))
        .map(|(_, place)| place)
        .last();
    let heading = place.and_then(|place: usize| rows.drain(..=place).next_back());
    if let Some(heading) = &heading {
        let line = heading.line.to_string();
        notes.push(match place > Some(0) {
            true => say!("later-line-taken-for-headings", line = line),
            false => say!("line-taken-for-headings", line = line),
        });
        rows.drain(..rows.iter().take_while(|row| row.filled() == 0 || is_ruled(row)).count());
    }

    let roles = roles(heading.as_ref(), &rows);
    let left_out: Vec<usize> =
        roles.iter().filter(|(_, role)| role.is_none()).map(|(column, _)| *column).collect();
    refuse_strays(&rows, heading.as_ref(), &left_out, origin)?;
    if !left_out.is_empty() {
        let name = |&column: &usize| match heading.as_ref().and_then(|row| filled(row, column)) {
            Some(cell) => cited(&cell.text),
            None => say!("column-by-number", column = (column + 1).to_string()),
        };
        let columns = listed(left_out.iter().take(10).map(name), "and");
        notes.push(say!("deck-columns-left-out", columns = columns));
    }
    let mut items =
        rows.iter().map(|row| item(row, &roles, origin)).collect::<Result<Vec<_>, _>>()?;
    if origin == Origin::Text && heading.is_none() && drop_bullets(&mut items) {
        notes.push(say!("bullets-left-out"));
    }
    if let Some(last) =
        rows.last().filter(|row| origin != Origin::Text && row.cells.iter().any(Field::is_total))
    {
        notes.push(say!("totals-taken-as-item", line = last.line.to_string()));
    }
    let with_clue = items.iter().find_map(|item| Some((&item.text, item.clue.as_ref()?)));
    match (sign, with_clue) {
        (Some(sign @ (',' | ';')), Some((text, clue)))
            if origin != Origin::Sheet && heading.is_none() =>
        {
            notes.push(say!(
                "sign-parts-item-from-clue",
                sign = sign.to_string(),
                item = cited(text),
                clue = cited(clue)
            ))
        }
        (None, _)
            if items.iter().filter(|item| item.text.contains(',')).count() * 3 > items.len() =>
        {
            notes.push(say!("lines-taken-whole"))
        }
        _ => {}
    }
    Ok(items)
}

/// Without the fence that a chat program puts around a list. Lines keep their numbers.
fn unfenced(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.and_then(|inside| Some(&inside[inside.find('\n')?..])).unwrap_or(text)
}

/// From the first row that holds anything to the last, or to one that is past the limit.
fn rows_of(text: &str, sign: Option<char>, origin: Origin) -> Vec<Row<'_>> {
    let (text, stated) = match text.strip_prefix("sep=") {
        Some(rest) => (rest.split_once('\n').map_or("", |(_, rest)| rest), 1),
        None => (text, 0),
    };
    let is_blank = |c: char| c.is_whitespace() || Some(c) == sign;
    let first =
        text[..text.find(|c| !is_blank(c)).unwrap_or(0)].rfind('\n').map_or(0, |end| end + 1);
    let above = stated + text[..first].matches('\n').count() as u32;
    let text = text[first..].trim_end_matches(is_blank);
    let most = limits::DECK_ITEMS + TITLES + 3;
    let split = |text| {
        let mut rows = Rows::new(text);
        rows.split = sign.map_or(Split::Never, Split::By);
        rows
    };
    let mut rows: Vec<Row> = if sign.is_none() && origin == Origin::Text {
        // A quote that opens one title must not close on another.
        let row = |(text, line)| Row {
            line,
            ..split(text).next().unwrap_or(Row {
                line,
                text,
                split: Split::Never,
                cells: Vec::new(),
            })
        };
        text.lines().zip(1..).take(most).map(row).collect()
    } else {
        split(text).take(most).collect()
    };
    while rows.len() < most && rows.pop_if(|row| row.filled() == 0).is_some() {}
    rows.drain(..rows.iter().take_while(|row| row.filled() == 0).count().min(TITLES));
    for row in &mut rows {
        row.line += above;
        row.cells.iter_mut().for_each(|cell| cell.line = row.line);
    }
    rows
}

/// The line under a Markdown table's headings.
fn is_ruled(row: &Row) -> bool {
    row.text.contains("--") && row.is_filler()
}

fn filled<'a>(row: &'a Row, column: usize) -> Option<&'a Field<'a>> {
    row.cells.get(column).filter(|cell| !cell.is_empty())
}

/// A cell that only some rows have, under no heading, is most likely the rest of a text with a comma.
fn refuse_strays(
    rows: &[Row],
    heading: Option<&Row>,
    left_out: &[usize],
    origin: Origin,
) -> Result<(), String> {
    let is_stray = |&&column: &&usize| match heading {
        Some(heading) => column >= heading.cells.len(),
        None => {
            rows.iter().rev().skip(1).any(|row| row.filled() > 0 && row.cells.len() <= column)
                || rows.iter().filter(|row| filled(row, column).is_some()).count() == 1
        }
    };
    let stray = left_out.iter().find(is_stray).filter(|_| origin != Origin::Sheet);
    match stray.and_then(|&column| rows.iter().find_map(|row| filled(row, column))) {
        Some(cell) => {
            Err(say!("line-has-more-cells", line = cell.line.to_string(), text = cited(&cell.text)))
        }
        None => Ok(()),
    }
}

fn item(row: &Row, roles: &[(usize, Option<Role>)], origin: Origin) -> Result<ItemRow, String> {
    let text = |wanted| {
        let column = roles.iter().find(|(_, role)| *role == Some(wanted));
        let cell = column.and_then(|&(column, _)| filled(row, column));
        let text = |cell: &Field| match spoilage(cell) {
            _ if origin == Origin::Text => Ok(cell.text.to_string()),
            Some(why) => Err(why),
            None => Ok(unguarded(&cell.text).into_owned()),
        };
        cell.map(text).transpose()
    };
    let time = |role| {
        let time = text(role)?.map(|time| seconds(&time)).transpose();
        time.map_err(|why| say!("bad-time-on-line", line = row.line.to_string(), why = why))
    };
    let (picture, sound) = (text(Role::Picture)?, text(Role::Sound)?);
    let named = picture.as_deref().or(sound.as_deref()).map(folder::text_of);
    Ok(ItemRow {
        line: Some(row.line),
        text: text(Role::Text)?.or(named).unwrap_or_default(),
        clue: text(Role::Clue)?,
        picture,
        sound,
        start: time(Role::Start)?,
        length: time(Role::Length)?,
    })
}

/// `75`, `75.0`, `1:15` or `0:01:15`.
pub fn seconds(time: &str) -> Result<u32, String> {
    whole_seconds(time.trim()).ok_or_else(|| say!("not-a-time-in-seconds", text = cited(time)))
}

fn whole_seconds(time: &str) -> Option<u32> {
    let time = time.trim_end_matches(['s', ' ']);
    let (whole, fraction) = time.split_once(['.', ',']).unwrap_or((time, ""));
    // `1.30` may well be meant as a minute and a half.
    fraction.bytes().all(|digit| digit == b'0').then_some(())?;
    whole
        .split(':')
        .try_fold(0u32, |sum, part| sum.checked_mul(60)?.checked_add(part.parse().ok()?))
}

/// Where every item starts with its own number, or with a bullet, as a list copied from a document does.
fn drop_bullets(items: &mut [ItemRow]) -> bool {
    let bare = |(item, number): (&ItemRow, usize)| {
        let marks =
            [format!("{number}. "), format!("{number}) "), "- ".into(), "* ".into(), "• ".into()];
        marks
            .iter()
            .find_map(|mark| item.text.strip_prefix(mark))
            .map(|text| text.trim().to_owned())
    };
    let texts: Option<Vec<String>> = items.iter().zip(1..).map(bare).collect();
    let Some(texts) = texts.filter(|texts| texts.len() > 1) else { return false };
    items.iter_mut().zip(texts).for_each(|(item, text)| item.text = text);
    true
}

/// The items' texts and clues as lines, as plain as will read back the same.
pub fn typed(items: &[Item]) -> String {
    let lines = |is_quoted: fn(&str) -> bool| {
        let cell = |text: &str| {
            if is_quoted(text) {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                text.to_owned()
            }
        };
        let line = |item: &Item| match &item.clue {
            Some(clue) => format!("{} | {}", cell(&item.text), cell(clue)),
            None => cell(&item.text),
        };
        joined(items.iter().map(line), "\n")
    };
    let reads_back = |text: &String| {
        read(text, Origin::Text, &mut Vec::new()).is_ok_and(|rows| {
            rows.iter()
                .map(|row| (&row.text, &row.clue))
                .eq(items.iter().map(|item| (&item.text, &item.clue)))
        })
    };
    let careful = lines(|text| text.contains([',', ';', '|', '"', '\t', '\n']));
    let headed = format!("Text | Clue\n{careful}");
    [lines(|_| false), careful.clone(), headed].into_iter().find(reads_back).unwrap_or(careful)
}
