//! A deck's texts in few characters. Percent-encoding would spend six on a Greek letter, and nine on a Hindi one.
//!
//! ASCII digits stand for themselves, and `-` for a space. So do ASCII letters, until an `=` turns them into
//! steps from one character to the next, which are small within an alphabet.

const BASE: u32 = 26;

pub fn written(text: &str) -> String {
    let (mut written, mut is_stepping, mut last) = (String::new(), false, 0);
    for c in text.chars() {
        let is_either = c == ' ' || c.is_ascii_digit();
        if !is_either && c.is_ascii_alphabetic() == is_stepping {
            is_stepping = !is_stepping;
            written.push('=');
        }
        if is_either || !is_stepping {
            written.push(if c == ' ' { '-' } else { c });
            continue;
        }
        let code = u32::from(c);
        let step = 2 * code.abs_diff(last) - u32::from(code < last);
        for place in (0..=step.max(1).ilog(BASE)).rev() {
            let digit = (step / BASE.pow(place) % BASE) as u8;
            written.push(char::from(if place == 0 { b'a' } else { b'A' } + digit));
        }
        last = code;
    }
    written
}

pub fn read(written: &str) -> Option<String> {
    let (mut text, mut is_stepping, mut last, mut step) = (String::new(), false, 0u32, 0u32);
    for c in written.chars() {
        if is_stepping && c.is_ascii_alphabetic() {
            step = step.checked_mul(BASE)?.checked_add(c.to_digit(36)? - 10)?;
            if c.is_ascii_lowercase() {
                let by = step.div_ceil(2);
                last = if step % 2 == 0 { last + by } else { last.checked_sub(by)? };
                text.push(char::from_u32(last)?);
                step = 0;
            } else if step == 0 {
                return None;
            }
            continue;
        }
        match c {
            _ if step != 0 => return None,
            '=' => is_stepping = !is_stepping,
            '-' => text.push(' '),
            _ => text.push(Some(c).filter(char::is_ascii_alphanumeric)?),
        }
    }
    (step == 0).then_some(text)
}
