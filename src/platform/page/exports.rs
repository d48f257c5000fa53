//! The functions that the page's script calls. Each takes its message from the inbox, and gives JSON
//! that ends with a zero byte.
#![allow(unsafe_code, reason = "exported names must be unique, and these all have our prefix")]

use std::cell::RefCell;
use std::error::Error;

use super::current;

thread_local! {
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static OUTBOX: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Makes room for a message of so many bytes, and gives its address.
#[unsafe(no_mangle)]
extern "C" fn modex_inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

/// The message is the page's data, of this length, and then the greeting.
#[unsafe(no_mangle)]
extern "C" fn modex_prepare(data_length: usize) -> *const u8 {
    let (data, greeting) = INBOX.take().leak().split_at(data_length);
    answer(current::prepare(greeting, data).map(|()| "{}".to_owned()))
}

#[unsafe(no_mangle)]
extern "C" fn modex_turn() -> *const u8 {
    answer(current::take_turn(&INBOX.take()))
}

/// Says why the last call has trapped.
#[unsafe(no_mangle)]
extern "C" fn modex_failure() -> *const u8 {
    answer(current::take_failure().map_or(Ok("{}".to_owned()), |cause| Err(cause.into())))
}

fn answer(outcome: Result<String, Box<dyn Error>>) -> *const u8 {
    let json = outcome
        .unwrap_or_else(|error| serde_json::json!({ "failure": error.to_string() }).to_string());
    OUTBOX.set(json + "\0");
    OUTBOX.with_borrow(|text| text.as_ptr())
}
