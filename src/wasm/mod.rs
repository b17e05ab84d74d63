//! The browser host: what JavaScript may call.

mod workers;
