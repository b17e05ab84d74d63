//! The page's address, and whether a phone can reach it.

use std::fmt::Write;

use serde::Serialize;

use crate::wording::cited;

/// A longer address would make a card's QR code too fine to scan.
const LONGEST: usize = 200;

/// An address to which a link's fragment can be added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Address {
    pub url: String,
    pub reach: Reach,
}

/// From where an address can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    Anywhere,
    /// A private address: phones must be on the same Wi-Fi.
    SameNetwork,
    /// A file, localhost or loopback: no phone can open it.
    ThisDevice,
}

/// Why some text is not the address of a page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("{} is not a web address. Write one such as https://example.org/bingo/.", cited(.0))]
    Invalid(String),
    #[error("The address holds a user name or password, which every link would give away.")]
    Login,
    #[error("An address has at most {LONGEST} characters, so that its QR codes can be scanned.")]
    TooLong,
}

/// Checks an address, drops its fragment, and adds a scheme where it has none.
pub fn address(text: &str) -> Result<Address, AddressError> {
    let invalid = || AddressError::Invalid(text.to_owned());
    let page = text.trim().split('#').next().unwrap_or_default();
    let (scheme, rest) = page.split_once("://").unwrap_or(("", page));
    let scheme = scheme.to_ascii_lowercase();
    if scheme == "file" {
        return Ok(Address { url: format!("file://{}", escaped(rest)), reach: Reach::ThisDevice });
    }
    let (authority, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    if authority.contains('@') {
        return Err(AddressError::Login);
    }
    let authority = authority.to_lowercase();
    let host = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
        Some((host, port)) if !port.starts_with('+') && port.parse::<u16>().is_ok() => host,
        Some(_) => return Err(invalid()),
        None => &authority,
    };
    let reach = reach(host).ok_or_else(invalid)?;
    let scheme = match scheme.as_str() {
        "http" | "https" => &scheme,
        "" if reach == Reach::Anywhere => "https",
        // A lone word is more likely a slip than the name of a computer.
        "" if authority.contains(['.', ':']) || host == "localhost" => "http",
        _ => return Err(invalid()),
    };
    let slash = if path.starts_with('/') { "" } else { "/" };
    let url = format!("{scheme}://{authority}{slash}{}", escaped(path));
    if url.len() > LONGEST { Err(AddressError::TooLong) } else { Ok(Address { url, reach }) }
}

/// `None` if this is not a host.
fn reach(host: &str) -> Option<Reach> {
    if let Some(inside) = host.strip_prefix('[') {
        let ip: std::net::Ipv6Addr = inside.strip_suffix(']')?.parse().ok()?;
        return Some(match ip.to_ipv4_mapped() {
            Some(ip) => ipv4_reach(ip.octets()),
            None if ip.is_loopback() || ip.is_unspecified() => Reach::ThisDevice,
            None if ip.is_unique_local() || ip.is_unicast_link_local() => Reach::SameNetwork,
            None => Reach::Anywhere,
        });
    }
    let host = host.strip_suffix('.').unwrap_or(host);
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_')
    };
    let last = host.rsplit('.').next().filter(|_| host.split('.').all(is_label))?;
    Some(match last {
        _ if last.bytes().all(|byte| byte.is_ascii_digit()) => {
            ipv4_reach(host.parse::<std::net::Ipv4Addr>().ok()?.octets())
        }
        "localhost" => Reach::ThisDevice,
        "local" | "lan" | "home" | "internal" | "arpa" => Reach::SameNetwork,
        _ if last == host => Reach::SameNetwork,
        _ => Reach::Anywhere,
    })
}

fn ipv4_reach(octets: [u8; 4]) -> Reach {
    match octets {
        [0 | 127, ..] => Reach::ThisDevice,
        [10, ..] | [172, 16..=31, ..] | [192, 168, ..] | [169, 254, ..] | [100, 64..=127, ..] => {
            Reach::SameNetwork
        }
        _ => Reach::Anywhere,
    }
}

/// Percent-encodes what would end a link in a message.
fn escaped(path: &str) -> String {
    let mut text = String::new();
    for byte in path.bytes() {
        if byte.is_ascii_graphic() && !b"\"<>\\^`{|}".contains(&byte) {
            text.push(char::from(byte));
        } else {
            let _ = write!(text, "%{byte:02X}");
        }
    }
    text
}
