//! A Tiled project that uses as much of the format as Tiled 1.8 can draw.

use fastrand::Rng;
use modex::geom::{Point, Size};
use modex::raster::Color;

use super::{Folder, noise};

const TILESET: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset name="ground" tilewidth="12" tileheight="10" spacing="2" margin="1">
 <image source="ground.bmp" trans="ff00ff"/>
 <tile id="1">
  <properties><property name="solid" type="bool" value="true"/><property name="solid-left" value="false"/></properties>
  <animation><frame tileid="2" duration="100"/><frame tileid="3" duration="50"/></animation>
 </tile>
</tileset>"#;

const TEMPLATE: &str = r#"<template>
 <tileset firstgid="1" source="ground.tsx"/>
 <object name="gem" type="coin" gid="3" width="12" height="10">
  <properties><property name="worth" type="int" value="5"/><property name="shiny" type="bool" value="true"/></properties>
 </object>
</template>"#;

const MAP: &str = r##"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE map SYSTEM "map.dtd">
<map version="1.8" orientation="orthogonal" renderorder="ORDER" width="9" height="7" tilewidth="12" tileheight="10" mystery="kept">
 <!-- a comment -->
 <properties>
  <property name="story">two &amp; &lt;three&gt;
lines</property>
  <property name="music" type="file" value="tunes/a.ogg"/>
 </properties>
 <tileset firstgid="1" name="trees" tilewidth="22" tileheight="30" columns="0">
  <tileoffset x="-3" y="2"/>
  <tile id="0">
   <image source="art/tall.png"/>
  </tile>
  <tile id="2">
   <image source="art/wide.png"/>
  </tile>
 </tileset>
 <tileset firstgid="4" source="art/ground.tsx"/>
 <imagelayer name="sky" offsetx="5" offsety="-4">
  <image source="art/tall.png"/>
 </imagelayer>
 <layer name="floor" width="9" height="7" tintcolor="#ffc080">
  <data encoding="csv">
FLOOR
</data>
 </layer>
 <objectgroup name="things" offsetx="2">
  <object id="1" type="start" x="30.25" y="20"/>
  <object id="2" template="art/gem.tx" x="60" y="40">
   <properties>
    <property name="worth" type="int" value="9"/>
   </properties>
  </object>
  <object id="3" type="lift" x="3" y="3">
   <polyline points="0,0 70,0"/>
  </object>
 </objectgroup>
 <group name="top" opacity="0.8" offsetx="-7">
  <layer name="leaves" width="9" height="7" opacity="0.9" offsety="3">
   <data encoding="csv">
LEAVES
</data>
  </layer>
  <layer name="secret" width="9" height="7" visible="0">
   <data encoding="csv">
FLOOR
</data>
  </layer>
 </group>
 <unheard-of depth="3"/>
</map>
"##;

/// Writes `map.tmx`, and what it needs under `art`.
pub fn write_rich_map(folder: &Folder, seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    let mut ground = noise(rng, Size::new(43, 25), &[255]);
    (0..40).for_each(|_| {
        ground.set(Point::new(rng.i32(0..43), rng.i32(0..25)), Color::rgb(255, 0, 255))
    });
    folder.write_picture("art/ground.bmp", ground);
    folder.write_picture("art/tall.png", noise(rng, Size::new(14, 30), &[0, 255]));
    folder.write_picture("art/wide.png", noise(rng, Size::new(22, 8), &[0, 100, 255]));
    folder.write("art/ground.tsx", TILESET);
    folder.write("art/gem.tx", TEMPLATE);
    let mut cells = |gids: &[u32]| {
        let mut cell = |_| {
            Some(*rng.choice(gids).unwrap())
                .filter(|&gid| gid > 0)
                .map_or(0, |gid| gid | rng.u32(..8) << 29)
                .to_string()
        };
        (0..7)
            .map(|_| (0..9).map(&mut cell).collect::<Vec<_>>().join(","))
            .collect::<Vec<_>>()
            .join(",\n")
    };
    let order = ["right-down", "left-up", "right-up", "left-down"][seed as usize % 4];
    let map = MAP
        .replace("FLOOR", &cells(&[0, 4, 5, 6, 9, 1]))
        .replace("LEAVES", &cells(&[0, 0, 0, 0, 1, 3, 7]));
    folder.write("map.tmx", map.replace("ORDER", order));
}
