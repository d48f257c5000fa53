//! C programs of our own on `ports/fastgraph`, and the `fgcc` that builds them.

use std::fs;

use modex::geom::{Point, Size};
use modex::raster::{Color, Palette};

use crate::support::*;

fn test_program(name: &str) -> CProgram {
    CProgram::build(
        Folder::copy_of(&in_project("ports/fastgraph/tests")),
        &format!("-std=gnu99 {name}.c"),
    )
}

#[track_caller]
fn run_to_its_end(name: &str) {
    let output = test_program(name).command("--backend headless").output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn modes_pages_and_the_palette() {
    run_to_its_end("modes");
}

#[test]
fn drawing_in_one_colour() {
    run_to_its_end("drawing");
}

#[test]
fn a_handler_of_atexit_can_restore_the_video_mode() {
    let output = test_program("leaving").command("--backend headless").output().unwrap();
    assert!(output.status.success() && output.stdout == b"restored\n", "{output:?}");
}

#[test]
fn bitmaps_transfers_and_pictures() {
    run_to_its_end("images");
}

#[test]
fn the_calls_of_dos_and_borland() {
    run_to_its_end("borland");
}

#[test]
fn calls_with_no_sense_in_them_harm_nothing() {
    run_to_its_end("mistakes");
}

#[test]
fn the_keyboard_the_mouse_and_time() {
    let program = test_program("input");
    assert_eq!(program.play(&program.folder.text("input.txt")), "done\n");
}

#[test]
fn the_screen_shows_the_visual_page_its_pan_and_the_arrow() {
    let program = test_program("screen");
    program.play("wait 1;shot 0.png;tap A;shot 1.png;tap A;shot 2.png");
    let color = |shot: u8, x, y| {
        program.folder.picture(&format!("{shot}.png")).get(Point::new(x, y)).unwrap()
    };
    let bios = Palette::bios();
    assert_eq!(color(0, 20, 30), bios[1]);
    assert_eq!([color(1, 19, 30), color(1, 20, 30)], [bios[4], bios[14]]);
    assert_eq!([color(1, 100, 50), color(1, 101, 51)], [Color::BLACK, Color::WHITE]);
    assert_eq!([color(2, 20, 1), color(2, 20, 2), color(2, 101, 23)], [bios[4], bios[14], bios[4]]);
}

#[test]
fn the_inspectors_keys_do_not_reach_the_program() {
    let folder = Folder::new();
    folder.write("KEYS.C", "main() { fg_setmode(19); for (;;) putchar(getch()); }");
    let script = "version 2;tap F9;press RightBracket;type ];release RightBracket;wait 2;tap Semicolon;tap A;wait 2";
    assert_eq!(CProgram::build(folder, "KEYS.C").play(script), "a");
}

#[test]
fn every_function_is_in_a_test() {
    let tests = Folder::copy_of(&in_project("ports/fastgraph/tests"));
    let calls = String::from_iter(tests.names().iter().map(|name| tests.text(name)));
    let header = fs::read_to_string(in_project("ports/fastgraph/include/fastgraf.h")).unwrap();
    let declared = header.lines().filter_map(|line| line.split_once('(')?.0.split_once(" fg_"));
    let names = Vec::from_iter(declared.map(|(_, name)| format!("fg_{name}(")));
    assert_eq!(names.len(), 60);
    assert_eq!(Vec::from_iter(names.iter().filter(|&name| !calls.contains(name))), [""; 0]);
}

#[test]
fn sources_are_taken_as_dos_left_them_and_are_not_changed() {
    let folder = Folder::new();
    folder.write(
        "OLD/MAIN.C",
        "#include <Fastgraf.h>\r\n#include <DOS.H>\r\n#include \"inc\\defs.h\"\r\n#include \"part.c\"\r\n#include <My.h>\r\n\
         int time;\r\nvoid main(argc, argv) char far **argv;\r\n\
         { time = 4; printf(\"%d %s\", twice(time) + part, argv[1]); exit(3); }\r\n\x1a",
    );
    folder.write("OLD/INC/DEFS.H", "\u{feff}#include <conio.h>\r\nint shared;\r\n\x1aleft over");
    folder.write("LIB/MY.H", "int getline;");
    folder.write("OLD/PART.C", "int part = 1;\x1a");
    folder.write("OLD/TWICE.C", "int shared;\r\ntwice(n) { return 2 * n; }\r\n");
    folder.write("OLD/TIMER.ASM", "end");
    let before = folder.contents();
    let program = CProgram::build(folder, "-I LIB OLD/MAIN.C OLD/PART.C OLD/TWICE.C OLD/TIMER.ASM");
    let output = program.command("").arg("--own").output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(3), &b"9 --own"[..]));
    fs::remove_file(program.folder.path("program")).unwrap();
    assert_eq!(program.folder.contents(), before);
}

#[test]
fn a_fault_names_the_users_own_file_or_what_we_lack() {
    let folder = Folder::new();
    folder.write("BAD.C", "#include \"bad.h\"\r\nmain() {}");
    folder.write("BAD.H", "\r\n\r\nint x = ;\r\n");
    folder.write("LINK.C", "main()\r\n{ outportb(1, 2); }");
    folder.write("MORE.C", "main() { fg_circle(9); fg_setmode(19); fg_music(\"\"); }");
    for (arguments, part) in [
        ("BAD.C -o out", "BAD.H:3:"),
        (
            "MORE.C -o out",
            "MORE.C: it calls Fastgraph functions that modex lacks: fg_circle fg_music",
        ),
        ("LINK.C -o out", "LINK.C:2:"),
        ("LINK.C -o out", "undefined reference to `outportb'"),
        ("NONE.C -o out", "NONE.C: there is no such file"),
        ("BAD.C -o MORE.C", "would replace a source"),
    ] {
        let output = CProgram::fgcc(&folder, arguments);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && error.contains(part), "{error}");
    }

    folder.write("EGA.C", "main() { fg_setmode(13); }");
    let output = CProgram::build(folder, "EGA.C").command("").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().starts_with("error: fg_setmode(13): "));
}

fn scroller() -> CProgram {
    let folder = Folder::new();
    folder.write("scroller.c", fs::read(in_project("demos/scroller.c")).unwrap());
    CProgram::build(folder, "scroller.c")
}

#[test]
fn the_demo_scrolls_there_and_back_and_can_be_inspected() {
    let program = scroller();
    program.play(
        "wait 2;shot start.png;press Right;press Down;wait 50;release Down;wait 100;release Right;wait 2;\
         shot scroller.png;press Left;press Up;wait 200;shot back.png;release Left;release Up;\
         resize 960x720;tap F9;press Right;wait 15;shot scroller-inspected.png",
    );
    assert_same(
        &program.folder.picture("back.png"),
        &program.folder.picture("start.png"),
        "the start",
    );
    for name in ["start.png", "back.png"] {
        fs::remove_file(program.folder.path(name)).unwrap();
    }
    program.folder.assert_pictures_are_known();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_demo_takes_keys_in_a_real_window() {
    let program = scroller();
    let command = program.command("--backend minifb");
    let mut desktop = Desktop::showing(command, "program", program.folder);
    let corner = || {
        desktop.tool("import -silent -window WINDOW png32:shot.png").unwrap();
        let shot = desktop.folder.picture("shot.png");
        assert_eq!(shot.size(), Size::new(960, 720));
        shot.get(Point::new(480, 2))
    };
    let sky = Palette::bios()[77];
    eventually(|| corner().filter(|&color| color == sky)).expect("there is no sky");
    desktop.tool("xdotool keydown Down").unwrap();
    eventually(|| corner().filter(|&color| color == Palette::bios()[6]))
        .expect("it did not scroll");
    desktop.tool("xdotool key Escape").unwrap();
    assert!(
        eventually(|| desktop.program.0.try_wait().unwrap()).expect("it did not leave").success()
    );
}

#[test]
#[ignore = "needs DOSBox and Xvfb"]
fn the_first_palette_is_that_of_the_bios_in_dosbox() {
    let program: &[&[u8]] = &[
        b"\xb8\x13\x00\xcd\x10", // mov ax, 0x13; int 0x10
        b"\xb8\x17\x10\x31\xdb", // mov ax, 0x1017; xor bx, bx
        b"\xb9\x00\x01",         // mov cx, 256
        b"\xba\x00\x02\xcd\x10", // mov dx, 0x200; int 0x10
        b"\xb9\x00\x03",         // mov cx, 768
        b"\xbb\x01\x00",         // mov bx, 1
        b"\xb4\x40\xcd\x21\xc3", // mov ah, 0x40; int 0x21; ret
    ];
    let folder = Folder::new();
    folder.write("DAC.COM", program.concat());
    DosBox::run(&folder, Pc::USUAL, "DAC > OUT");
    assert_eq!(
        folder.read("OUT"),
        Vec::from_iter((0..=255).flat_map(|index| Palette::bios()[index].to_dac()))
    );
}
