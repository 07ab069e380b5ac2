//! Saving on disks that refuse or fail a step.

use super::imports::Folder;
use crate::{
    games::testing::assert_says,
    store::{FileError, safe_write::Disk},
};
use std::{
    fs,
    io::{self, ErrorKind},
};

/// What saving “new” over “old” gives, and what the file then holds. No other file is left behind.
fn save_on(disk: Disk) -> (Result<(), FileError>, String) {
    let folder = Folder::with(&[("file", "old")]);
    let outcome = disk.write_together(&[(&folder.path("file"), b"new")]);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    (outcome, fs::read_to_string(folder.path("file")).unwrap())
}

#[test]
fn a_disk_with_no_permissions_and_no_way_to_flush_is_saved_on() {
    let (outcome, text) = save_on(Disk {
        set_permissions: |_, _| Err(ErrorKind::PermissionDenied.into()),
        flush_file: |_| Err(ErrorKind::Unsupported.into()),
        flush_folder: |_| Err(ErrorKind::InvalidInput.into()),
    });
    assert_eq!((outcome.is_ok(), text.as_str()), (true, "new"));
}

#[test]
fn a_failed_flush_says_whether_the_file_was_replaced() {
    let (outcome, text) = save_on(Disk { flush_file: |_| Err(io::Error::other("bad block")), ..Disk::REAL });
    assert_says(&outcome.unwrap_err(), "failed to store the new contents, so nothing was replaced: bad block");
    assert_eq!(text, "old");

    let (outcome, text) = save_on(Disk { flush_folder: |_| Err(io::Error::other("bad block")), ..Disk::REAL });
    assert_says(&outcome.unwrap_err(), "The file was written, but may not last a power cut");
    assert_eq!(text, "new");
}

#[test]
fn a_name_as_long_as_the_disk_allows_is_saved() {
    let (folder, name) = (Folder::with(&[("other", "")]), "é".repeat(127));
    Disk::REAL.write_together(&[(&folder.path(&name), b"new")]).unwrap();
    assert_eq!(fs::read(folder.path(&name)).unwrap(), b"new");
}
