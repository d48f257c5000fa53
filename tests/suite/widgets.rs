//! Menus, forms, lists, buttons and notices, by pointer, keys and gamepad.

use modex::input::Event;
use modex::prelude::*;
use modex::ui::{
    Align, Button, ButtonRow, ButtonStyle, Magnified, Navigation, Notice, Panel, PanelStyle,
    Placement, Response, Row, TextBox, TextField, Theme, Tone,
};

const THEME: Theme =
    Theme::new(Color::rgb(0, 0, 80), Color::WHITE, Color::rgb(90, 90, 90), Color::rgb(255, 0, 0));

type Name = &'static str;

fn input_of(events: &[Event]) -> Input {
    let mut input = Input::new(SCREEN.cast());
    for &event in events {
        input.apply(event);
        if let Event::Press { key, .. } = event {
            input.apply(Event::Release(key));
        }
    }
    input
}

fn send(panel: &mut Panel<Name>, events: &[Event]) -> Option<Response<Name>> {
    panel.update(&input_of(events), SCREEN, |pixel| Some(pixel.cast()))
}

fn tap(panel: &mut Panel<Name>, keys: &[Key]) -> Option<Response<Name>> {
    let presses: Vec<Event> = keys.iter().map(|&key| Event::press(key)).collect();
    send(panel, &presses)
}

fn type_text(panel: &mut Panel<Name>, text: &str) {
    let letters: Vec<Event> = text.chars().map(Event::Text).collect();
    send(panel, &letters);
}

/// A move to a line of a panel in the default style, counted up from its last line.
fn move_to(panel: &Panel<Name>, lines_up: i32) -> Event {
    let area = panel.area(SCREEN);
    Event::Move(Point::new(area.middle().x, area.bottom - 9 - 10 * lines_up))
}

fn selected(panel: &Panel<Name>) -> &str {
    panel.selected().unwrap().label()
}

fn picture(draw: impl FnOnce(&mut dyn Canvas)) -> Bitmap<Color> {
    let mut frame = Bitmap::new(SCREEN.cast());
    draw(&mut Magnified::new(frame.view_mut(), 1));
    frame
}

fn print(canvas: &mut dyn Canvas, text: &str, x: i32, y: i32, color: Color) {
    canvas.print(text, Point::new(x, y), Font::NARROW, color);
}

fn menu() -> Panel<Name> {
    Panel::new("Menu")
        .row(Row::note("Score").with_value(7))
        .button("Play", "play")
        .row(Row::setting("Volume", 3, "volume"))
        .row(Row::button("Quit", "quit").with_key(Key::Q))
}

#[test]
fn keys_and_both_gamepads_go_round_a_menu_and_skip_its_notes() {
    let devices = [
        [Key::Down, Key::Left, Key::Enter, Key::Escape],
        [Key::PadDown, Key::PadLeft, Key::PadA, Key::PadB],
        [Key::Pad2Down, Key::Pad2Left, Key::Pad2Start, Key::Pad2B],
    ];
    for [down, left, confirm, cancel] in devices {
        let mut menu = menu();
        assert_eq!(tap(&mut menu, &[left, confirm]), Some(Response::Chosen("play")));
        assert_eq!(tap(&mut menu, &[down, left]), Some(Response::Adjusted("volume", -1)));
        assert_eq!(tap(&mut menu, &[down, down, confirm]), Some(Response::Chosen("play")));
        assert_eq!(tap(&mut menu, &[cancel]), Some(Response::Cancelled));
    }
    assert_eq!(tap(&mut menu(), &[Key::Q]), Some(Response::Chosen("quit")));
}

#[test]
fn the_pointer_selects_presses_and_cancels() {
    let mut menu = menu();
    let click = Event::press(Key::MouseLeft);
    let over_volume = move_to(&menu, 1);
    let over_score = move_to(&menu, 3);
    assert_eq!(send(&mut menu, &[over_volume, over_score, click]), None);
    assert_eq!(selected(&menu), "Volume");
    assert_eq!(send(&mut menu, &[over_volume, click]), Some(Response::Chosen("volume")));
    let beside = [Event::Move(Point::ZERO), click];
    assert_eq!(send(&mut menu, &beside), Some(Response::Cancelled));
    assert_eq!(send(&mut menu.modal(), &beside), None);
}

#[test]
fn a_games_menu_makes_one_move_a_tick_and_keeps_its_place_when_its_rows_change() {
    use Navigation::{Cancel, Confirm, Down, Left, Right, Up};
    let mut menu = menu();
    let mut tick = |pressed: &[Navigation]| {
        menu.update_with_bindings(
            &input_of(&[]),
            SCREEN,
            |_| None,
            |wanted| pressed.contains(&wanted),
        )
    };
    assert_eq!(tick(&[Left, Cancel]), Some(Response::Cancelled));
    assert_eq!(tick(&[Down, Confirm]), None);
    assert_eq!(tick(&[Up, Down, Right, Cancel]), Some(Response::Adjusted("volume", 1)));
    assert_eq!(tick(&[Left, Right]), None);

    menu.set_rows(["a", "b", "c", "d"].map(|name| Row::button(name, name)));
    assert_eq!(selected(&menu), "c");
    menu.set_rows([Row::button("only", "only")]);
    assert_eq!(selected(&menu), "only");
}

#[test]
fn a_form_is_typed_in_and_read_by_its_actions() {
    let mut form = Panel::new("")
        .field("Name", "old", "name")
        .field("Rows", 22, "rows")
        .row(Row::options("Side", &["left", "right", "both"], 0, "side"))
        .row(Row::button("Quit", "quit").with_key(Key::Q));
    assert_eq!(tap(&mut form, &[Key::Q]), None);
    type_text(&mut form, "q\té!");
    tap(&mut form, &[Key::Backspace, Key::Tab, Key::End]);
    // The pointer leaves the keyboard with the field.
    let over_quit = move_to(&form, 0);
    send(&mut form, &[over_quit]);
    type_text(&mut form, "5 ");
    assert_eq!(tap(&mut form, &[Key::Down, Key::Left, Key::Enter]), Some(Response::Submitted));

    assert_eq!(form.value("name"), "qé");
    assert_eq!(form.option("side"), Some(2));
    assert_eq!(form.number("rows", 1..=225), Ok(225));
    let error = form.number("rows", 1..=224).unwrap_err();
    assert_eq!(error.to_string(), "Rows must be from 1 to 224");
    assert!(form.number("name", 0.0..=1.0).is_err() && form.number("none", 0..=9).is_err());
}

#[test]
fn a_long_list_is_paged_and_typing_on_it_goes_to_its_field() {
    let entries = (1..50).map(|number| Row::entry(&number.to_string(), "file"));
    let mut list = Panel::new("").field("Name", "", "name").with_rows(entries);
    // The screen has room for 19 lines, of which the last gives the page number.
    assert_eq!(list.area(SCREEN).size().height, 198);
    tap(&mut list, &[Key::WheelDown]);
    assert_eq!(selected(&list), "18");
    let over_page_number = move_to(&list, 0);
    send(&mut list, &[over_page_number, Event::press(Key::MouseLeft)]);
    assert_eq!(selected(&list), "36");
    assert_eq!(tap(&mut list, &[Key::Space]), None);
    assert_eq!(tap(&mut list, &[Key::Up, Key::Enter]), Some(Response::Chosen("file")));
    assert_eq!(selected(&list), "35");
    type_text(&mut list, "x");
    assert_eq!(list.value("name"), "x");
    tap(&mut list, &[Key::PageUp]);
    assert_eq!(selected(&list), "36");
}

#[test]
fn a_field_takes_a_ticks_typing_up_to_its_limit() {
    let mut field = TextField::new("old");
    field.update(&input_of(&[Event::press(Key::Backspace), Event::Text('é')]));
    assert_eq!(field.text(), "olé");
    field.update(&input_of(&[Event::Text('a'); 5000]));
    assert_eq!(field.text().len(), 4096);
    field.press(Key::Delete);
    assert_eq!(field.text(), "");
}

#[test]
fn a_form_fits_itself_to_what_it_holds() {
    let mut style = PanelStyle::default();
    style.theme = Some(THEME);
    style.field_width = 24;
    let mut form = Panel::new("Go")
        .with_style(style)
        .with_text("Where?")
        .field("Row", "12345", "row")
        .row(Row::options("By", &["air"], 0, "by"));
    form.show_error("No");
    let expected = picture(|canvas| {
        THEME.draw_panel(canvas, Rect::new(127, 67, 66, 65));
        canvas.print("Go", Point::new(133, 72), Font::WIDE, THEME.ink);
        print(canvas, "Where?", 133, 85, THEME.faint);
        print(canvas, "No", 133, 95, THEME.accent);
        print(canvas, "Row", 133, 109, THEME.accent);
        canvas.fill_rect(Rect::new(162, 108, 27, 10), THEME.accent);
        print(canvas, "345_", 164, 109, THEME.paper);
        print(canvas, "By", 133, 119, THEME.ink);
        print(canvas, "<air>", 158, 119, THEME.accent);
    });
    assert!(picture(|canvas| form.draw(canvas)) == expected);
}

#[test]
fn a_style_fixes_a_menus_width_and_centres_its_title() {
    let mut style = PanelStyle::default();
    style.theme = Some(THEME);
    style.title_tone = Tone::Accent;
    style.title_align = Align::Center;
    style.title_height = 22;
    style.row_height = 12;
    style.padding = 5;
    style.indent = 4;
    style.min_width = 196;
    style.max_width = 196;
    style.placement = Placement::BelowMiddle(48);
    let expected = picture(|canvas| {
        THEME.draw_panel(canvas, Rect::new(62, 108, 196, 80));
        canvas.print("Menu", Point::new(144, 115), Font::WIDE, THEME.accent);
        let rows = [("Score", "7"), ("Play", ""), ("Volume", "3"), ("Quit", "Q")];
        for ((label, value), index) in rows.into_iter().zip(0..) {
            let area = Rect::new(67, 135 + 12 * index, 186, 12);
            THEME.draw_button(canvas, area, label, value, index == 1);
        }
    });
    assert!(picture(|canvas| menu().with_style(style).draw(canvas)) == expected);
}

#[test]
fn a_notice_shows_in_a_box_or_a_band_until_it_has_been_read() {
    let mut notice = Notice::default();
    notice.show("Saved\nit");
    for _ in 1..120 {
        notice.tick();
    }
    let in_box = picture(|canvas| {
        let theme = Theme::of(canvas);
        theme.draw_panel(canvas, Rect::new(138, 12, 44, 28));
        print(canvas, "Saved", 145, 17, theme.ink);
        print(canvas, "it", 154, 27, theme.ink);
    });
    assert!(picture(|canvas| notice.draw(canvas, &TextBox::default())) == in_box);
    let in_band = picture(|canvas| {
        let theme = Theme::of(canvas);
        canvas.fill_rect(Rect::new(0, 179, 320, 21), theme.paper);
        print(canvas, "Saved", 2, 181, theme.accent);
        print(canvas, "it", 2, 190, theme.accent);
    });
    assert!(picture(|canvas| notice.draw(canvas, &TextBox::band())) == in_band);
    notice.tick();
    assert!(picture(|canvas| notice.draw(canvas, &TextBox::band())) == picture(|_| {}));
}

#[test]
fn a_button_row_follows_the_pointer_and_the_gamepad() {
    let mut row = ButtonRow::new(Point::new(4, 4))
        .button(Button::new("Pen", "pen").with_value("P"))
        .button(Button::new("", "fill").with_width(10));
    assert_eq!(row.area("pen"), Some(Rect::new(4, 4, 34, 13)));
    assert_eq!(row.area("fill"), Some(Rect::new(39, 4, 10, 13)));
    let mut send = |events: &[Event]| row.update(&input_of(events), |pixel| Some(pixel.cast()));
    assert_eq!(send(&[Event::press(Key::PadA)]), None);
    assert_eq!(send(&[Key::PadRight, Key::PadLeft, Key::PadA].map(Event::press)), Some("fill"));
    assert_eq!(send(&[Event::Move(Point::new(37, 4)), Event::press(Key::MouseLeft)]), Some("pen"));
    assert_eq!(send(&[Event::Move(Point::new(38, 4)), Event::press(Key::Enter)]), None);
}

#[test]
fn no_style_or_canvas_makes_a_widget_panic() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..2000 {
        let mut length = || rng.choice([0, 1, 9, 400, i32::MAX as u32, u32::MAX]).unwrap();
        let mut style = PanelStyle::default();
        style.title_height = length();
        style.row_height = length();
        style.padding = length();
        style.indent = length();
        style.field_width = length();
        style.min_width = length();
        style.max_width = length();
        style.placement = Placement::Top(length() as i32);
        let mut text_box = TextBox::default();
        text_box.wrap_width = length();
        text_box.line_height = length();
        text_box.padding = Size::new(length(), length());
        let mut button_style = ButtonStyle::default();
        button_style.height = length();
        button_style.gap = length();
        button_style.indent = length();

        let mut frame = Bitmap::new(Size::new(length().min(40), length().min(40)));
        let canvas = &mut Magnified::new(frame.view_mut(), 1);
        let no_options = Row::options("None", &[""; 0], 3, "none");
        let full = menu().with_text("a b").field("Name", "é", "name").row(no_options);
        for panel in [Panel::new(""), full] {
            let mut panel = panel.with_style(style.clone());
            for key in [Key::Up, Key::Right, Key::PageDown, Key::Enter] {
                panel.press(key, false, Size::new(length(), length()));
                panel.click(Point::new(length() as i32, length() as i32), canvas.size());
            }
            panel.draw(canvas);
        }
        text_box.draw(canvas, "a b");
        let button = Button::new("a", 0).with_value("b");
        let row = ButtonRow::new(Point::ZERO).with_style(button_style);
        row.button(button.clone()).button(button).draw(canvas, |_| true);
    }
}

#[test]
fn the_buttons_of_a_page_that_starts_with_a_note_can_be_reached() {
    let mut panel = Panel::new("");
    for _ in 0..20 {
        panel = panel.row(Row::note("Heading")).button("First", "first").button("Second", "second");
    }
    // Pages of 18 rows each start with a note.
    assert_eq!(tap(&mut panel, &[Key::PageDown, Key::Down]), None);
    assert_eq!(tap(&mut panel, &[Key::Enter]), Some(Response::Chosen("second")));
}

#[test]
fn new_rows_do_not_leave_the_selection_on_a_note() {
    let mut panel = Panel::new("").button("Old", "old");
    panel.set_rows([Row::note("Heading"), Row::button("New", "new")]);
    assert_eq!(tap(&mut panel, &[Key::Enter]), Some(Response::Chosen("new")));
}

#[test]
fn a_held_backspace_or_arrow_repeats() {
    let hold = |key, tick: &mut dyn FnMut(&Input)| {
        let mut input = Input::new(SCREEN.cast());
        input.apply(Event::press(key));
        // The press, and repeats after 15 and 17 ticks.
        for _ in 0..18 {
            tick(&input);
            input.end_tick();
        }
    };
    let mut panel = Panel::new("").field("Name", "abcde", "name");
    for name in ["one", "two", "three", "four"] {
        panel = panel.button(name, name);
    }
    hold(Key::Backspace, &mut |input| _ = panel.update(input, SCREEN, |_| None));
    assert_eq!(panel.value("name"), "ab");
    hold(Key::PadDown, &mut |input| _ = panel.update(input, SCREEN, |_| None));
    assert_eq!(panel.selected().unwrap().label(), "three");

    let mut field = TextField::new("abcde");
    hold(Key::Backspace, &mut |input| field.update(input));
    assert_eq!(field.text(), "ab");
}
