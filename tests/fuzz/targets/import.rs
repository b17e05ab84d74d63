#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| bingo_hall_fuzz::import(bytes));
