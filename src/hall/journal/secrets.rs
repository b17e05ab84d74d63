//! A saved hall that can be passed on: without the live room's secret, or the relay's login.

use rules::checksum::Checksum;

/// The entries that hold them, after their time.
const SECRET: [&str; 2] = [r#"live {"open":"#, r#"live {"move":"#];

/// Each such entry keeps only what prizes depend on: that a room was opened, and under which edition. This
/// goes by the text, since a kept hall may not open. A line that was damaged stays so.
pub fn without_secrets(saved: &str) -> String {
    let (mut old, mut new) = (None::<Checksum>, Checksum(0));
    let mut text = String::with_capacity(saved.len());
    for line in saved.split_inclusive('\n') {
        let Some(before) = old else {
            new = Checksum::of(line.trim_ascii());
            old = Some(new);
            text += line;
            continue;
        };
        let (body, written) = line.trim_ascii().rsplit_once(' ').unwrap_or_default();
        let is_sound = u32::from_str_radix(written, 16) == Ok(before.after(body).0);
        let secret = SECRET.iter().find_map(|start| line.find(start));
        let blank = secret.map(|place| {
            let edition =
                line.rfind(r#","edition":"#).and_then(|start| line[start..].split('}').next());
            let (time, edition) = (&line[..place], edition.unwrap_or_default());
            format!(r#"{time}live {{"open":{{"secret":"","code":""{edition}}}}}"#)
        });
        match (is_sound, blank) {
            (true, blank) => {
                old = Some(before.after(body));
                let body = blank.as_deref().unwrap_or(body);
                new = new.after(body);
                text += &format!("{body} {:08x}\n", new.0);
            }
            (false, Some(blank)) => text += &format!("{blank}\n"),
            (false, None) => text += line,
        }
    }
    text
}
