//! Levels that a test draws with letters.

use super::folder::Folder;

/// A folder with `map.tmx`, of cells that `sketch` draws with a word for each row. `#` is solid, and
/// the letters are objects of the new game's classes.
pub fn sketched_level(sketch: &str) -> Folder {
    let folder = Folder::with_new_game();
    let rows: Vec<_> = sketch.split_whitespace().collect();
    let mut cells = Vec::new();
    let mut objects = String::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            cells.push(if letter == '#' { "1" } else { "0" });
            let class = match letter {
                'S' => "start",
                'X' => "exit",
                'D' => "door",
                'H' => "hopper",
                'T' => "tusker",
                'O' => "snowball",
                'V' => "icicle",
                '~' => "thin-ice",
                '^' => "geyser",
                'W' => "warden",
                // This one is mistyped.
                '?' => "cion",
                _ => continue,
            };
            objects += &format!(
                r#"<object id="{}" type="{class}" x="{}" y="{}" width="16" height="16"/>"#,
                cells.len(),
                x * 16,
                y * 16
            );
        }
    }
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    folder.write("map.tmx", format!(
        r#"<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">
        <properties><property name="modex-format" type="int" value="1"/></properties>
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="art/things.png"/>
        <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>
        <layer name="Ground" {size}><data encoding="csv">{}</data></layer><objectgroup>{objects}</objectgroup></map>"#,
        cells.join(",")));
    folder
}
