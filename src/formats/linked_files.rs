//! Reading the other files that a map names: tilesets, templates, levels and pictures.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::Cause;
use super::image::{self, ImageFormat};
use super::pixel_budget::PixelBudget;
use crate::raster::Image;

/// No more notices than this are given of a map's files.
const MAX_NOTICES: usize = 8;
/// No system has longer paths, and looking for one takes a call for each folder in it.
const MAX_LINK_BYTES: usize = 4096;
/// A map may name one file any number of times, and each time takes work.
const MAX_BYTES_READ: u64 = 2 << 30;

/// Where the files that a map names come from.
pub(crate) trait Fetch {
    /// The path of the file that the one at `from` calls `link`, if there is such a file. Every
    /// name of one file gives the same path.
    fn locate(&mut self, from: &Path, link: &str) -> Result<Option<PathBuf>, Cause>;

    /// How many bytes a file that has been located has, if that can be told without reading it.
    fn length(&self, path: &Path) -> Option<u64>;

    /// The bytes of a file that has been located. An error does not name the file.
    fn read(&mut self, path: &Path) -> Result<Arc<Vec<u8>>, Cause>;
}

/// A file that a map names, and that is there.
pub(super) struct LinkedFile {
    pub(super) path: PathBuf,
    pub(super) bytes: Arc<Vec<u8>>,
}

/// A picture that a map names, with its file unless it is inside the map.
pub(super) struct LinkedPicture {
    pub(super) image: Image,
    pub(super) path: Option<PathBuf>,
}

/// Reads the files that one map names, and collects what the user should know of the map.
pub(super) struct LinkedFiles<'a> {
    fetch: &'a mut dyn Fetch,
    pub(super) budget: PixelBudget,
    bytes_read: u64,
    notices: Vec<String>,
    /// Every notice so far, including those past the limit.
    noticed: HashSet<String>,
}

impl<'a> LinkedFiles<'a> {
    pub(super) fn new(fetch: &'a mut dyn Fetch) -> Self {
        Self {
            fetch,
            budget: PixelBudget::default(),
            bytes_read: 0,
            notices: Vec::new(),
            noticed: HashSet::new(),
        }
    }

    /// The path of what the file at `from` calls `link`, if it is there.
    pub(super) fn locate(&mut self, from: &Path, link: &str) -> Result<Option<PathBuf>, Cause> {
        if link.len() > MAX_LINK_BYTES {
            return Err(
                format!("a path in it is longer than the limit of {MAX_LINK_BYTES} bytes").into()
            );
        }
        self.fetch.locate(from, link).map_err(|cause| in_file(link, cause))
    }

    /// Refuses `links` that would pass the limit on bytes, before any of them is read.
    pub(super) fn check_lengths<'l>(
        &mut self,
        from: &Path,
        links: impl Iterator<Item = &'l str>,
    ) -> Result<(), Cause> {
        let mut total = self.bytes_read;
        for link in links {
            let length = self.locate(from, link)?.and_then(|path| self.fetch.length(&path));
            total = total.saturating_add(length.unwrap_or(0));
        }
        check_bytes_read(total)
    }

    /// Reads what the file at `from` calls `link`. If it is missing, a notice says so, and what
    /// follows from that.
    pub(super) fn read(
        &mut self,
        from: &Path,
        link: &str,
        if_missing: &str,
    ) -> Result<Option<LinkedFile>, Cause> {
        let Some(path) = self.locate(from, link)? else {
            self.notify(format!("{link} is missing; {if_missing}"));
            return Ok(None);
        };
        let bytes = self.fetch.read(&path).map_err(|cause| in_file(link, cause))?;
        self.bytes_read += bytes.len() as u64;
        check_bytes_read(self.bytes_read)?;
        Ok(Some(LinkedFile { path, bytes }))
    }

    /// The picture that the file at `from` calls `link`, unless it is missing or in a format that
    /// we do not read. A notice tells of those.
    pub(super) fn read_picture(
        &mut self,
        from: &Path,
        link: &str,
    ) -> Result<Option<LinkedPicture>, Cause> {
        const LEFT_OUT: &str = "what uses it is kept, and not drawn";
        let Some(LinkedFile { path, bytes }) = self.read(from, link, LEFT_OUT)? else {
            return Ok(None);
        };
        if ImageFormat::of_bytes(&bytes).is_none() && ImageFormat::of_path(&path).is_none() {
            self.notify(format!("{link} is in a format that we do not read; {LEFT_OUT}"));
            return Ok(None);
        }
        let mut notices = Vec::new();
        let image = image::decode_file(&bytes, &path, &mut notices)
            .map_err(|cause| in_file(link, cause))?;
        for notice in notices {
            self.notify(format!("{link}: {notice}"));
        }
        self.budget.spend(image.size().area())?;
        Ok(Some(LinkedPicture { image, path: Some(path) }))
    }

    /// Adds something that the user should know, unless it has been said.
    pub(super) fn notify(&mut self, notice: String) {
        if self.noticed.insert(notice.clone()) && self.notices.len() < MAX_NOTICES {
            self.notices.push(notice);
        }
    }

    pub(super) fn into_notices(mut self) -> Vec<String> {
        let left_out = self.noticed.len() - self.notices.len();
        if left_out > 0 {
            self.notices.push(format!("{left_out} more notices are left out"));
        }
        self.notices
    }
}

fn check_bytes_read(bytes: u64) -> Result<(), Cause> {
    if bytes > MAX_BYTES_READ {
        return Err(format!(
            "the files that it names pass the limit of {} GiB in all",
            MAX_BYTES_READ >> 30
        )
        .into());
    }
    Ok(())
}

/// Adds the name by which a map knows a file to an error.
pub(super) fn in_file(link: &str, cause: Cause) -> Cause {
    format!("{link}: {cause}").into()
}
