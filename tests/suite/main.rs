//! Every test that goes through the public API or the command, in one program, which links once.

// The editor and the game are in the binary, which nothing can link to.
#[path = "../../src/bin/modex/check/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
mod check;
#[path = "../../src/bin/modex/editor/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
mod editor;
#[path = "../../src/bin/modex/game/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
mod game;
#[path = "../../src/bin/modex/project/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
mod project;

mod allocation;
mod animation;
mod as_root;
mod behaviours;
mod bench;
mod bindings;
mod camera;
mod capture;
mod cases;
mod checking;
mod collision;
mod command_line;
mod conversions;
mod corpus;
mod damage;
mod demos;
mod dos_export;
mod dos_frames;
mod dos_machine;
mod editor_art;
mod editor_basics;
mod editor_files;
mod editor_history;
mod editor_objects;
mod editor_projects;
mod editor_tools;
mod effects;
mod exporting;
#[cfg(target_os = "linux")]
mod fastgraph;
#[cfg(target_os = "linux")]
mod fastgraph_corpus;
mod gameplay;
mod growth;
mod images;
mod inspector;
#[cfg(target_os = "linux")]
mod interrupted_writes;
mod json_maps;
mod kept_frames;
mod layering;
mod ldtk;
mod lev_files;
mod limits;
mod links;
mod manual;
mod movement;
mod new_sheets;
mod nothing_lost;
mod other_games;
mod other_pictures;
mod projects;
mod purple;
mod ripper;
mod screen;
mod scrolling;
mod session;
mod settings;
mod shapes;
mod sharp;
mod slopes;
mod sound;
mod storage;
mod stored;
mod strategies;
mod stress;
mod support;
mod terrain;
mod text;
mod tile_objects;
mod tiled_maps;
mod video_memory;
mod widgets;
mod windows;
mod wine;
