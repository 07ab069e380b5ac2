//! Bringing pictures in: one that is chosen and cropped, several that are dropped, and the photo of a drawn board.

use crate::{
    engine::Crop,
    language::{Message, message},
    store::{FileError, import},
    ui::{
        context::PhotoSize,
        kit::Job,
        shell::{
            App,
            dialogs::{crop_dialog::CropDialog, drawing_dialog::DrawingDialog},
            intent::{PictureWork, Waiting},
            prompt::Prompt,
        },
    },
};
use std::path::{Path, PathBuf};

/// A HEIC can be chosen, so as to be told what to do with it.
pub const PICTURE_ENDINGS: [&str; 7] = ["png", "jpg", "jpeg", "jfif", "webp", "gif", "heic"];

fn is_picture(path: &Path) -> bool {
    path.extension().is_some_and(|ending| PICTURE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

impl App {
    fn work_on_picture(&mut self, work: impl FnOnce() -> Result<PictureWork, Message> + Send + 'static) {
        self.waiting = Some(Waiting::Picture(self.context.jobs.once(message!("job-picture"), |_| work())));
    }

    /// With no size, it is of a drawn board.
    pub fn read_picture(&mut self, path: &Path, size: Option<PhotoSize>) {
        let path = self.last_picture.insert(path.to_owned()).clone();
        self.work_on_picture(move || {
            let uncropped = import::photo(&path).map_err(|error| error.message())?;
            Ok(PictureWork::Read(uncropped, size))
        });
    }

    pub fn crop(&mut self, dialog: &CropDialog) {
        let cut = dialog.cutting();
        self.work_on_picture(|| cut().map(PictureWork::Cropped).map_err(|error| error.message()));
    }

    pub fn straighten(&mut self, dialog: &DrawingDialog) {
        let make = dialog.making();
        self.work_on_picture(|| {
            make().map(|design| PictureWork::Drawing(design.into())).map_err(|error| error.message())
        });
    }

    /// In the order of their names. Tells whether they were pictures, and had somewhere to go.
    pub fn drop_pictures(&mut self, mut paths: Vec<PathBuf>) -> bool {
        paths.sort();
        match (&self.open, &paths[..]) {
            _ if !paths.iter().all(|path| is_picture(path)) => return false,
            (None, [drawing]) => self.read_picture(drawing, None),
            (Some(open), _) if open.workspace.takes_pictures() => self.work_on_picture(move || {
                let (size, whole) = (PhotoSize::Sticker, Crop::largest(None));
                let read = |path: &PathBuf| {
                    let photo = import::photo(path)?.cut_within(whole, size.pixels(), size.bytes());
                    photo.map_err(|cause| FileError::read(path, cause))
                };
                let photos: Result<_, _> = paths.iter().map(read).collect();
                photos.map(PictureWork::Dropped).map_err(|error| error.message())
            }),
            _ => return false,
        }
        true
    }

    pub fn poll_picture(&mut self, mut job: Job<Result<PictureWork, Message>>) {
        match (job.outcome(), &mut self.open) {
            (None, _) => self.waiting = Some(Waiting::Picture(job)),
            (Some(Ok(Err(error))), _) => self.tell(message!("shell-picture-not-used"), [error]),
            (Some(Ok(Ok(work))), open) => match (work, open) {
                (PictureWork::Read(uncropped, Some(size)), _) => {
                    self.prompts.push_front(Prompt::Crop(CropDialog::new(uncropped, size)))
                }
                (PictureWork::Read(uncropped, None), _) => {
                    self.prompts.push_front(Prompt::Drawing(DrawingDialog::new(uncropped).into()))
                }
                (PictureWork::Drawing(design), _) => self.show_design(*design, false, None, false),
                (PictureWork::Cropped(photo), Some(open)) => open.workspace.receive_photo(photo),
                (PictureWork::Dropped(photos), Some(open)) => open.workspace.receive_dropped(photos, &mut self.context),
                (_, None) => {}
            },
            (Some(Err(_)), _) => {}
        }
    }
}
