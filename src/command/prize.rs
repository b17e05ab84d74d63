//! Telling a sum of money from a thing, in a typed prize and in the page's form.

use super::args::{Args, Parsed};
use crate::hall::{Money, Prize};
use crate::name::Name;
use crate::reply::{Code, Refusal};
use crate::wording::cited;

/// Words that may follow a sum, by the sign that they stand for.
const CURRENCIES: [(char, &[&str]); 5] = [
    ('£', &["pound", "pounds", "quid", "gbp"]),
    ('$', &["dollar", "dollars", "bucks", "usd", "cad", "aud", "nzd"]),
    ('€', &["euro", "euros", "eur"]),
    ('¥', &["yen", "jpy"]),
    ('₹', &["rupee", "rupees", "inr"]),
];

/// The cent is left out, so that `50¢` is never taken for fifty dollars.
fn is_sign(c: char) -> bool {
    matches!(c, '$' | '£' | '¥' | '฿' | '\u{20A0}'..='\u{20C0}')
}

fn sign_named(word: &str) -> Option<char> {
    let is_named = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    CURRENCIES.iter().find(|(_, names)| is_named(names)).map(|&(sign, _)| sign)
}

pub fn money(args: &mut Args) -> Parsed<Money> {
    let word = args.word("a sum of money")?;
    let sum = Money::parse(word.text.trim_matches(is_sign)).ok_or_else(|| {
        let most = Money::MAX.text("");
        let message = format!(
            "{} is not a sum from 0 to {most}. Write just the number, such as 25 or 7.50, or name a thing, such as \"A hamper\".",
            cited(&word.text)
        );
        Refusal::new(Code::BadNumber, message).at(&word.span)
    })?;
    CURRENCIES.iter().flat_map(|(_, names)| *names).any(|name| args.keyword(name));
    Ok(sum)
}

/// A sum, or else any text. Text in quotes is never a sum. `20kr` is refused, and not taken for a thing.
pub fn prize(args: &mut Args) -> Parsed<Prize> {
    let is_sum = args.words.first().is_some_and(|word| {
        !word.quoted
            && word.text.contains(|c: char| c.is_ascii_digit())
            && word.text.matches(char::is_alphabetic).count() <= 3
    });
    if is_sum {
        return money(args).map(Prize::Money);
    }
    let text = args.text("a prize")?;
    Name::new(&text.value).map(Prize::Thing).map_err(|error| Refusal::from(error).at(&text.span))
}

/// The sum that a form's field means, as a command's word, and any currency that it gives.
///
/// A field has no quotes to mark a thing, so a sum is a number with no real word but a currency.
/// A short unit, as in `50p`, stays in the word, for the command to refuse.
#[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
pub fn sum_in_field(text: &str) -> Option<(String, Option<char>)> {
    let bare: String = text.chars().filter(|&c| !is_sign(c) && !c.is_whitespace()).collect();
    let unit = bare.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | ','));
    if !bare.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let sign = text.chars().find(|&c| is_sign(c));
    if let Some(named) = sign_named(unit) {
        return Some((bare[..bare.len() - unit.len()].to_owned(), sign.or(Some(named))));
    }
    let is_short = unit.chars().count() <= 2 && unit.chars().all(|c| c.is_alphabetic() || c == '¢');
    is_short.then_some((bare, sign))
}

#[cfg(test)]
mod tests {
    use super::sum_in_field;

    #[test]
    fn a_field_holds_a_sum_or_a_thing() {
        for (text, word, sign) in [
            ("25", "25", None),
            (" £ 7.50 ", "7.50", Some('£')),
            ("1 000,50 €", "1000,50", Some('€')),
            ("50 Pounds", "50", Some('£')),
            ("20EUR", "20", Some('€')),
            ("₱500", "500", Some('₱')),
            ("50p", "50p", None),
            ("50¢", "50¢", None),
        ] {
            assert_eq!(sum_in_field(text), Some((word.to_owned(), sign)), "{text}");
        }
        for thing in ["", "A ham", "1 pie", "PS5", "£10 voucher", "5 pounds of sausages", "50/50"]
        {
            assert_eq!(sum_in_field(thing), None, "{thing}");
        }
    }
}
