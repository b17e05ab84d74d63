//! The page's address, and whether a phone can reach it.

use serde::Serialize;
use words::wording::cited;
use words::{Language, say};

/// A longer address would make a card's QR code too fine to scan.
const LONGEST: usize = 200;

/// An address to which a link's fragment can be added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Address {
    pub url: String,
    pub reach: Reach,
}

impl Address {
    /// For a link to cards. The language goes in the query, so that older pages still read the fragment.
    pub fn speaking(&self, language: &Language) -> String {
        let mark = if self.url.contains('?') { '&' } else { '?' };
        if language.is_english() {
            self.url.clone()
        } else {
            format!("{}{mark}lang={}", self.url, language.code())
        }
    }

    /// Where the page's other files are, with a closing slash.
    pub fn folder(&self) -> String {
        let path = self.url.split('?').next().unwrap_or_default();
        let page =
            path.rsplit_once('/').filter(|(_, last)| last.is_empty() || last.contains(".htm"));
        format!("{}/", page.map_or(path, |(folder, _)| folder))
    }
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
    #[error("{}", say!("not-a-web-address", text = cited(.0)))]
    Invalid(String),
    #[error("{}", say!("address-holds-a-login"))]
    Login,
    #[error("{}", say!("address-is-too-long", most = LONGEST))]
    TooLong,
}

/// Checks an address, drops its fragment, and adds a scheme where it has none.
pub fn address(text: &str) -> Result<Address, AddressError> {
    let invalid = || AddressError::Invalid(text.to_owned());
    let page = text.trim().split('#').next().unwrap_or_default();
    let has_scheme = page.contains("://");
    let parse = |scheme| {
        Parts::of(&if has_scheme { page.to_owned() } else { format!("{scheme}://{page}") })
            .ok_or_else(invalid)
    };
    let Parts { url, host, has_login } = parse("http")?;
    if url.starts_with("file:") {
        return Ok(Address { url, reach: Reach::ThisDevice });
    } else if has_login {
        return Err(AddressError::Login);
    }
    let reach = reach(&host)
        .filter(|_| url.starts_with("http://") || url.starts_with("https://"))
        .ok_or_else(invalid)?;
    // A lone word, or a number that is short of an IP address, is more likely a slip than a computer.
    let is_word = !has_scheme
        && !page.split('/').next().unwrap_or_default().contains(['.', ':'])
        && host != "localhost";
    if is_word || host.parse::<std::net::Ipv4Addr>().is_ok() && !page.contains(&host) {
        return Err(invalid());
    }
    let url = if reach == Reach::Anywhere { parse("https")?.url } else { url };
    if url.len() > LONGEST { Err(AddressError::TooLong) } else { Ok(Address { url, reach }) }
}

/// An address as the URL Standard reads it, which a browser has built in.
pub(super) struct Parts {
    pub url: String,
    pub host: String,
    has_login: bool,
}

impl Parts {
    #[cfg(target_arch = "wasm32")]
    pub fn of(text: &str) -> Option<Self> {
        let url = web_sys::Url::new(text).ok()?;
        let has_login = !url.username().is_empty() || !url.password().is_empty();
        Some(Self { url: url.href(), host: url.hostname(), has_login })
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn of(text: &str) -> Option<Self> {
        let url = url::Url::parse(text).ok()?;
        let has_login = !url.username().is_empty() || url.password().is_some();
        Some(Self {
            host: url.host_str().unwrap_or_default().to_owned(),
            url: url.into(),
            has_login,
        })
    }
}

/// `None` if this is not a host.
pub(super) fn reach(host: &str) -> Option<Reach> {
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
