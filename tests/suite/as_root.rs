//! Saving over the files of other users, which only root can set up.

#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::support::*;

const OWNER: u32 = 4001;
const VISITOR: u32 = 4002;

#[test]
#[ignore = "needs root"]
fn a_file_keeps_its_owner_and_is_refused_to_a_user_who_may_not_write_it() {
    let folder = Folder::with_pattern();
    fs::set_permissions(folder.path(""), Permissions::from_mode(0o777)).unwrap();
    // Another user may have no way to where the program was built.
    fs::copy(env!("CARGO_BIN_EXE_modex"), folder.path("modex")).unwrap();
    let target = folder.path("out.png");

    for (user, mode, is_written) in
        [(0, 0o640, true), (VISITOR, 0o644, false), (VISITOR, 0o666, true)]
    {
        folder.write("out.png", "old");
        chown(&target, Some(OWNER), Some(OWNER)).unwrap();
        fs::set_permissions(&target, Permissions::from_mode(mode)).unwrap();
        let mut command = Command::new(folder.path("modex"));
        command.args(["convert", "pattern.pcx", "out.png"]).current_dir(folder.path(""));
        let status = command.uid(user).gid(user).output().unwrap().status;

        assert_eq!((status.success(), folder.read("out.png") != b"old"), (is_written, is_written));
        let kept = target.metadata().unwrap();
        assert_eq!((kept.uid(), kept.gid(), kept.mode() & 0o777), (OWNER, OWNER, mode));
        assert_eq!(folder.names(), ["modex", "out.png", "pattern.lev", "pattern.pcx"]);
    }
}
