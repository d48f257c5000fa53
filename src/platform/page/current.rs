//! [`Page`]: the web page that a program is running in.
#![cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a browser calls in"))]

use std::cell::{Cell, RefCell};
use std::error::Error;
use std::fmt::{self, Display};
use std::rc::Rc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::host::PageHost;
use super::messages::Greeting;
use crate::files::Storage;
use crate::geom::{Size, Window};
use crate::platform::app::App;
use crate::platform::script::Script;
use crate::platform::session::Session;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    static HOST: RefCell<Option<PageHost>> = const { RefCell::new(None) };
    static PRINTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    static FAILURE: Cell<Option<String>> = const { Cell::new(None) };
}

/// The web page that this program is running in, as a [`PageFile`](super::PageFile) made it.
///
/// `launch` is all that most programs need. A program's `main` returns at once in a page, and the
/// browser then runs the app. [`Storage::user_settings`] is what the browser keeps for the page.
///
/// ```
/// use modex::platform::Page;
///
/// let greeting = match Page::current() {
///     Some(page) => format!("Hello, {}", page.parameter("name").unwrap_or("browser")),
///     None => "Hello, desktop".to_owned(),
/// };
/// assert_eq!(greeting, "Hello, desktop");
/// ```
#[derive(Clone)]
pub struct Page {
    greeting: Rc<Greeting>,
    data: &'static [u8],
}

impl Page {
    /// The page, if the program is in one.
    pub fn current() -> Option<Self> {
        PAGE.with_borrow(Clone::clone)
    }

    /// The [data](super::PageFile::with_data) that the page was made with.
    pub fn data(&self) -> &'static [u8] {
        self.data
    }

    /// The value of `?name=value` in the page's address.
    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.greeting.parameters.get(name).map(String::as_str)
    }

    /// The size of the picture at the start, in the display's own pixels.
    pub fn window(&self) -> Size<Window> {
        Size::new(self.greeting.width, self.greeting.height)
    }

    /// Has the browser run `app` once `main` has returned. With a `script`, the input is that.
    pub fn run(&self, app: Box<dyn App>, script: Option<Script>) {
        match Session::new(app, self.window()) {
            Ok(mut session) => {
                if let Some(script) = script {
                    session.play_script(script);
                }
                HOST.set(Some(PageHost::new(session, self.greeting.files.clone())));
            }
            Err(error) => self.fail(error),
        }
    }

    /// Writes a line to the browser's console.
    pub fn print(&self, line: impl Display) {
        PRINTED.with_borrow_mut(|lines| lines.push(line.to_string()));
    }

    /// Ends the program, and shows the user why. A panic does so too.
    pub fn fail(&self, cause: impl Display) {
        FAILURE.set(Some(cause.to_string()));
    }
}

impl fmt::Debug for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Page").field("window", &self.window()).finish_non_exhaustive()
    }
}

/// Takes in what the script says before `main` runs.
pub(super) fn prepare(greeting: &[u8], data: &'static [u8]) -> Result<(), Box<dyn Error>> {
    std::panic::set_hook(Box::new(|panic| FAILURE.set(Some(panic.to_string()))));
    let greeting: Greeting = serde_json::from_slice(greeting)?;
    let settings = Storage::page_settings();
    for (path, text) in &greeting.files {
        // What another program has left under our name must not stop the game.
        _ = settings.write(path, &BASE64_STANDARD.decode(text).unwrap_or_default());
    }
    PAGE.set(Some(Page { greeting: Rc::new(greeting), data }));
    Ok(())
}

/// Gives the answer to the script's `turn`. Both are JSON.
pub(super) fn take_turn(turn: &[u8]) -> Result<String, Box<dyn Error>> {
    if let Some(failure) = take_failure() {
        return Err(failure.into());
    }
    let mut host = HOST.take().ok_or("the program ended, and started no app")?;
    let mut answer = host.take_turn(serde_json::from_slice(turn)?)?;
    HOST.set(Some(host));
    if let Some(failure) = take_failure() {
        return Err(failure.into());
    }
    answer.printed = PRINTED.take();
    Ok(serde_json::to_string(&answer)?)
}

pub(super) fn take_failure() -> Option<String> {
    FAILURE.take()
}
