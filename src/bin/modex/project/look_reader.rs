//! Reading the keys `sheet`, `cell` and `clips` of a table, and cutting the clips out of their pictures.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use modex::formats::aseprite::{self, Direction};
use modex::formats::image::{self, ImageFormat};
use modex::geom::{Cell, Rect, Size};
use modex::platform::TICKS_PER_SECOND;
use modex::raster::{Art, Color, Image};
use modex::scene::Clip;

use super::clip_fitting::{FrameRow, MOST_FRAMES, fit, has_spare_pixels, is_at_odds, room_for};
use super::files::ProjectFiles;
use super::ink_profile::InkProfile;
use super::look::Look;
use super::nearest_name::with_suggestion;
use super::sprite_entry::{ClipPlace, SpriteEntry};
use super::table::{Mistake, Table};

pub const LOOK_KEYS: [&str; 3] = ["sheet", "cell", "clips"];
const CLIP_KEYS: [&str; 7] = ["sheet", "cell", "row", "column", "frames", "ticks", "tag"];
const USUAL_TICKS: i32 = 8;

/// The most pixels in all of a project's sheets and clips together.
const MOST_PIXELS: usize = 128 << 20;

struct Sheet {
    path: PathBuf,
    /// The picture, or the first frame of an Aseprite file.
    image: Image,
    animation: Option<aseprite::Animation>,
    /// All of the picture as one piece of art, which any number of screens may share.
    whole: OnceCell<Art>,
    ink: OnceCell<InkProfile>,
}

impl Sheet {
    fn ink(&self) -> &InkProfile {
        self.ink.get_or_init(|| InkProfile::of(&self.image))
    }
}

pub struct LookReader<'a> {
    files: &'a ProjectFiles,
    /// The clips that a new game starts with.
    usual_sprites: &'a [SpriteEntry],
    sheets: HashMap<PathBuf, Rc<Sheet>>,
    pixels: usize,
    /// Every colour of the sprites, for classic mode to make room for.
    pub colors: HashSet<Color>,
    /// The sheets whose colours are among those.
    colored_sheets: HashSet<PathBuf>,
    pub sprites: Vec<SpriteEntry>,
    /// Mistakes that the game can be played with.
    pub flaws: Vec<Mistake>,
}

/// What a table says of one clip, or with nothing said, what is assumed.
struct ClipRequest<'a> {
    name: &'static str,
    /// The table that has `sheet` and `cell` for all its clips.
    owner: &'a Table<'a>,
    clips: Option<&'a Table<'a>>,
    is_first: bool,
    /// The owner's picture, if it has been replaced by one that its clips do not fit.
    redrawn: Option<FrameRow>,
    /// How many rows lower than it says the clip is.
    suit: u32,
}

impl<'a> LookReader<'a> {
    pub fn new(files: &'a ProjectFiles, usual_sprites: &'a [SpriteEntry]) -> Self {
        Self {
            files,
            usual_sprites,
            sheets: HashMap::new(),
            pixels: 0,
            colors: HashSet::new(),
            colored_sheets: HashSet::new(),
            sprites: Vec::new(),
            flaws: Vec::new(),
        }
    }

    /// The files that have been read.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.sheets.keys().map(PathBuf::as_path)
    }

    /// The picture that `key` of `table` names, if it has that key.
    pub fn picture(&mut self, table: &Table<'_>, key: &str) -> Result<Option<Image>, Mistake> {
        Ok(self.sheet(table, key)?.map(|sheet| sheet.image.clone()))
    }

    /// The same picture, as one piece of art.
    pub fn art(&mut self, table: &Table<'_>, key: &str) -> Result<Option<Art>, Mistake> {
        let Some(sheet) = self.sheet(table, key)? else { return Ok(None) };
        let whole =
            sheet.whole.get_or_init(|| Art::new(sheet.image.colors(sheet.image.size().bounds())));
        Ok(Some(whole.clone()))
    }

    /// The clips with these `names` that `owner` has, in one of its suits. If `needs_first`, a sheet with
    /// no word on the first clip gives it all its frames.
    pub fn look(
        &mut self,
        owner: &Table<'_>,
        names: &[&'static str],
        needs_first: bool,
        suit: u32,
    ) -> Result<Look, Mistake> {
        let clips = owner.table("clips")?;
        if let Some(clips) = &clips {
            clips.allow(names.iter().copied())?;
        }
        let redrawn = self.redrawn_row(owner, clips.as_ref())?;
        let mut look = Look::default();
        for (number, &name) in names.iter().enumerate() {
            let request = ClipRequest {
                name,
                owner,
                clips: clips.as_ref(),
                is_first: needs_first && number == 0,
                redrawn,
                suit,
            };
            look.clips.extend(self.clip(&request)?.map(|clip| (name, clip)));
        }
        Ok(look)
    }

    /// Notes the colours of a look that comes from another project.
    pub fn note_colors(&mut self, clip: &Clip) {
        for frame in 0..clip.frame_count() {
            self.colors.extend(clip.frame(frame).colors().rows().flatten());
        }
    }

    /// The frames on the picture of `owner`, if the user has put it in another's place. That shows when most
    /// of its `clips` run off it or are at odds with it, since one is only a mistake. Clips that the user has
    /// never moved can be no mistake, so then any row that is too short for them shows it.
    fn redrawn_row(
        &mut self,
        owner: &Table<'_>,
        clips: Option<&Table<'_>>,
    ) -> Result<Option<FrameRow>, Mistake> {
        let Some((sheet, clips)) = self.sheet(owner, "sheet")?.zip(clips) else { return Ok(None) };
        let size = sheet.image.size();
        let stated_cell = owner.size("cell")?;
        let mut count = 0;
        let mut misfits = 0;
        let mut is_unmoved = true;
        for name in clips.keys().filter(|name| !clips.is_text(name)) {
            if let Some(own) =
                clips.table(name)?.filter(|own| !own.has("sheet") && !own.has("cell"))
            {
                let place = place_of(&sheet, stated_cell, Some(&own))?;
                count += 1;
                if room_for(&place, size) < place.frames
                    || (has_spare_pixels(&place, size)
                        && is_at_odds(&place, &sheet.image, sheet.ink()))
                {
                    misfits += 1;
                }
                is_unmoved &= self.is_usual_place(&keys_of(owner, name), &place);
            }
        }
        let cell = place_of(&sheet, stated_cell, None)?.cell;
        let is_short_row = count > 1 && misfits > 0 && size.height < 2 * cell.height;
        let is_redrawn = (misfits > 1 && 2 * misfits > count) || (is_unmoved && is_short_row);
        Ok(is_redrawn.then(|| FrameRow::guess(size, sheet.ink(), cell)))
    }

    /// Whether the clip with these `keys` has the cells that it has in a new game.
    fn is_usual_place(&self, keys: &[String], place: &ClipPlace) -> bool {
        let usual = self.usual_sprites.iter().find(|sprite| sprite.keys == keys);
        usual
            .and_then(|sprite| sprite.place.as_ref())
            .is_some_and(|usual| usual.first == place.first && usual.frames == place.frames)
    }

    fn clip(&mut self, request: &ClipRequest<'_>) -> Result<Option<Clip>, Mistake> {
        let ClipRequest { name, owner, .. } = *request;
        let listing = request.clips.filter(|clips| clips.has(name));
        let mut tag = None;
        let mut own = None;
        match listing {
            Some(clips) if clips.is_text(name) => tag = clips.text(name)?,
            Some(clips) => own = clips.table(name)?,
            None => {}
        }
        if let Some(own) = &own {
            own.allow(CLIP_KEYS)?;
            tag = own.text("tag")?;
        }
        let having = |key| own.as_ref().filter(|own| own.has(key)).unwrap_or(owner);
        let Some(sheet) = self.sheet(having("sheet"), "sheet")? else {
            return if listing.is_some() { Err(owner.lacks("sheet")) } else { Ok(None) };
        };
        if (request.is_first || own.is_some()) && self.colored_sheets.insert(sheet.path.clone()) {
            self.colors.extend(sheet.image.distinct_colors());
        }
        let cell = having("cell").size("cell")?;
        let blame = |problem: String| {
            listing.map_or_else(
                || owner.mistake("sheet", &problem),
                |clips| clips.mistake(name, &problem),
            )
        };

        let redrawn = request.redrawn.filter(|_| own.as_ref().is_none_or(|own| !own.has("sheet")));
        let mut place = None;
        let frames = match &sheet.animation {
            Some(animation) if tag.is_some() || cell.is_none() => {
                let has_own_tag =
                    animation.tags.iter().any(|own| own.name.eq_ignore_ascii_case(name));
                let tag = tag.or(has_own_tag.then_some(name));
                if tag.is_none() && listing.is_none() && !request.is_first {
                    return Ok(None);
                }
                self.frames_of_tag(animation, tag).map_err(blame)?
            }
            _ if tag.is_some() => {
                return Err(blame(
                    "only an Aseprite file has tags; give a row and a column".to_owned(),
                ));
            }
            _ if listing.is_none() && !request.is_first => return Ok(None),
            _ => {
                let mut wanted = place_of(&sheet, cell, own.as_ref())?;
                wanted.first.y += request.suit as i32;
                if let Some(row) = redrawn {
                    row.take_in(&mut wanted, name);
                }
                if let Some(flaw) =
                    fit(&mut wanted, sheet.image.size(), name).filter(|_| request.suit == 0)
                {
                    self.flaws.push(blame(flaw));
                }
                let areas = (0..wanted.frames)
                    .map(|frame| (&sheet.image, wanted.area(frame), wanted.ticks));
                let frames = self.cut(areas).map_err(blame)?;
                place = Some(wanted);
                frames
            }
        };
        let clip = Clip::new(frames).map_err(|error| blame(error.to_string()))?;
        if place.is_none() {
            self.note_colors(&clip);
        }
        if request.suit == 0 {
            let label = format!("{} {name}", owner.path.last().map_or("", String::as_str));
            let is_redrawn = redrawn.is_some();
            let size = sheet.image.size();
            let is_one_figure =
                size.width <= size.height && place.as_ref().is_some_and(|place| place.cell == size);
            let has_other_cell =
                place.as_ref().zip(cell).is_some_and(|(place, stated)| place.cell != stated);
            self.sprites.push(SpriteEntry {
                label,
                keys: keys_of(owner, name),
                is_cut_by_guess: (is_redrawn || has_other_cell) && !is_one_figure,
                place,
                has_suits: owner.has("suits"),
                is_redrawn,
                clip: clip.clone(),
            });
        }
        Ok(Some(clip))
    }

    /// The frames of the tag with this name. With none, they are those of the first tag, or else all.
    fn frames_of_tag(
        &mut self,
        animation: &aseprite::Animation,
        name: Option<&str>,
    ) -> Result<Vec<(Art, u32)>, String> {
        let tag = animation
            .tags
            .iter()
            .find(|tag| name.is_none_or(|name| tag.name.eq_ignore_ascii_case(name)));
        if let (Some(name), None) = (name, tag) {
            let names = animation.tags.iter().map(|tag| tag.name.as_str());
            return Err(with_suggestion(format!("its sheet has no tag `{name:.60}`"), name, names));
        }
        let mut numbers: Vec<usize> =
            tag.map_or(0..animation.frames.len(), |tag| tag.frames.clone()).collect();
        let direction = tag.map(|tag| tag.direction);
        if matches!(direction, Some(Direction::Reverse | Direction::PingPongReverse)) {
            numbers.reverse();
        }
        if matches!(direction, Some(Direction::PingPong | Direction::PingPongReverse))
            && numbers.len() > 2
        {
            let way_back: Vec<_> = numbers[1..numbers.len() - 1].iter().rev().copied().collect();
            numbers.extend(way_back);
        }
        self.cut(numbers.iter().filter_map(|&number| animation.frames.get(number)).map(|frame| {
            let ticks = (frame.milliseconds * TICKS_PER_SECOND + 500) / 1000;
            (&frame.image, frame.image.size().bounds(), ticks.max(1))
        }))
    }

    fn cut<'i>(
        &mut self,
        frames: impl Iterator<Item = (&'i Image, Rect, u32)>,
    ) -> Result<Vec<(Art, u32)>, String> {
        let cut_one = |(image, area, ticks): (&Image, Rect, u32)| {
            self.spend(area.size())?;
            Ok((Art::new(image.colors(area)), ticks))
        };
        frames.map(cut_one).collect()
    }

    fn spend(&mut self, size: Size) -> Result<(), String> {
        self.pixels += size.area();
        if self.pixels > MOST_PIXELS {
            return Err(format!(
                "the game's sprites have more than the limit of {MOST_PIXELS} pixels"
            ));
        }
        Ok(())
    }

    fn sheet(&mut self, table: &Table<'_>, key: &str) -> Result<Option<Rc<Sheet>>, Mistake> {
        let Some(name) = table.text(key)? else { return Ok(None) };
        let path = self.files.path_of(name).map_err(|problem| table.mistake(key, problem))?;
        if !self.sheets.contains_key(&path) {
            let sheet = self
                .read_sheet(&path)
                .map_err(|cause| table.mistake(key, format_args!("{name}: {cause}")))?;
            self.sheets.insert(path.clone(), Rc::new(sheet));
        }
        Ok(self.sheets.get(&path).cloned())
    }

    fn read_sheet(&mut self, path: &Path) -> Result<Sheet, String> {
        let bytes = self.files.read(path).map_err(|error| error.cause().to_string())?;
        let image =
            image::decode_file(&bytes, path, &mut Vec::new()).map_err(|cause| cause.to_string())?;
        self.spend(image.size())?;
        let mut animation = None;
        if ImageFormat::of_file(&bytes, path) == Some(ImageFormat::Aseprite) {
            let decoded = aseprite::decode(&bytes).map_err(|cause| cause.to_string())?;
            for frame in &decoded.frames {
                self.spend(frame.image.size())?;
            }
            animation = Some(decoded);
        }
        Ok(Sheet {
            path: path.to_owned(),
            image,
            animation,
            whole: OnceCell::new(),
            ink: OnceCell::new(),
        })
    }
}

/// The way through `game.toml` to the clip of `owner` with this `name`.
fn keys_of(owner: &Table<'_>, name: &str) -> Vec<String> {
    owner.path.iter().cloned().chain(["clips".to_owned(), name.to_owned()]).collect()
}

/// Where the table of a clip says that it is. With no `cell`, a sheet is a row of squares, and with no
/// table, a clip is its whole first row.
fn place_of(
    sheet: &Sheet,
    cell: Option<Size>,
    clip: Option<&Table<'_>>,
) -> Result<ClipPlace, Mistake> {
    let whole = sheet.image.size();
    let is_row_of_squares = whole.width.is_multiple_of(whole.height);
    // A low row of squares that the cells do not fill has been drawn again at another size.
    let suits = |cell: &Size| {
        !is_row_of_squares
            || whole.height >= 2 * cell.height
            || (whole.width.is_multiple_of(cell.width) && whole.height == cell.height)
            || sheet.ink().is_padded_row(*cell)
    };
    let cell = cell.filter(suits).unwrap_or(if is_row_of_squares {
        Size::new(whole.height, whole.height)
    } else {
        whole
    });
    let number = |key, range, usual| match clip {
        Some(clip) => Ok::<_, Mistake>(clip.number(key, range)?.unwrap_or(usual)),
        None => Ok(usual),
    };
    let whole_row = (whole.width / cell.width).clamp(1, MOST_FRAMES as u32) as i32;
    Ok(ClipPlace {
        picture: sheet.path.clone(),
        cell,
        first: Cell::new(number("column", 0..=16_383, 0)?, number("row", 0..=16_383, 0)?),
        frames: number("frames", 1..=MOST_FRAMES, if clip.is_some() { 1 } else { whole_row })?
            as u32,
        ticks: number("ticks", 1..=3600, USUAL_TICKS)? as u32,
    })
}
