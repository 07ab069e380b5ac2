//! Where phones can reach the host, and how they are told.

use super::network::Network;
use crate::{
    engine::Colour,
    language::{Language, Message, message},
    picture::{
        Picture,
        svg::{Document, Layer},
    },
};
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use fast_qr::{ECL, QRBuilder};
use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex, PoisonError},
};

pub const NOBODY_CAME: Message = message!("hosting-nobody-came");

/// The margin that scanners need, in modules.
const QUIET_ZONE: usize = 4;

#[derive(Clone, PartialEq)]
pub struct Invitation {
    pub code: String,
    /// The likeliest first. Each ends in a slash.
    pub urls: Vec<String>,
    /// There is no network, so no phone can come.
    pub is_local: bool,
    /// A request has come from another device, by these addresses.
    pub was_reached: bool,
}

/// The server keeps it up to date.
#[derive(Clone)]
pub struct SharedInvitation(Arc<Mutex<Invitation>>);

impl SharedInvitation {
    pub fn new(invitation: Invitation) -> Self {
        Self(Arc::new(invitation.into()))
    }

    pub fn get(&self) -> Invitation {
        self.change(|invitation| invitation.clone())
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Invitation) -> T) -> T {
        change(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct PageInvitation {
    code: String,
    /// Each with its QR code as an SVG, the likeliest first.
    addresses: Vec<(String, Option<String>)>,
    /// Until another device has come through.
    advice: Option<String>,
}

impl Invitation {
    pub(super) fn for_the_page(&self, language: Language) -> PageInvitation {
        let addresses = self.urls.iter().map(|url| (url.clone(), self.qr_code(url).map(|qr| qr.to_svg())));
        PageInvitation {
            code: self.code.clone(),
            addresses: addresses.collect(),
            advice: (!self.was_reached).then(|| language.say(&NOBODY_CAME)),
        }
    }

    pub fn new(code: &str, network: Network, port: u16) -> Self {
        let addresses = (network.addresses)(network.listen_on);
        let urls = addresses.iter().map(|&address| format!("http://{}/", SocketAddr::new(address, port))).collect();
        Self { code: code.to_owned(), urls, is_local: addresses.iter().all(IpAddr::is_loopback), was_reached: false }
    }

    /// The code follows a `#`, so that it is in no proxy's log.
    pub fn qr_code(&self, url: &str) -> Option<QrCode> {
        QRBuilder::new(format!("{url}#code={}", self.code)).ecl(ECL::M).build().ok().map(Box::new).map(QrCode)
    }
}

pub struct QrCode(Box<fast_qr::QRCode>);

impl QrCode {
    /// In modules, with the margin.
    pub fn side(&self) -> usize {
        self.0.size + 2 * QUIET_ZONE
    }

    pub fn is_dark(&self, row: usize, column: usize) -> bool {
        let inside = |at: usize| at.checked_sub(QUIET_ZONE).filter(|&at| at < self.0.size);
        inside(row).zip(inside(column)).is_some_and(|(row, column)| self.0[row][column].value())
    }

    /// Each dark module, in a square whose side is `side`.
    pub fn modules(&self) -> impl Iterator<Item = Rect> {
        let all = (0..self.side()).flat_map(|row| (0..self.side()).map(move |column| (row, column)));
        all.filter(|&(row, column)| self.is_dark(row, column))
            .map(|(row, column)| Rect::from_min_size(pos2(column as f32, row as f32), vec2(1.0, 1.0)))
    }

    pub fn to_svg(&self) -> String {
        let (mut picture, whole) =
            (Picture::default(), Rect::from_min_size(Pos2::ZERO, Vec2::splat(self.side() as f32)));
        picture.rect(whole, 0.0, Colour::WHITE);
        for module in self.modules() {
            picture.rect(module, 0.0, Colour::BLACK);
        }
        let target = whole * 10.0;
        Document::new("", target.size(), &[Layer { picture: &picture, source: whole, target }]).to_svg()
    }
}
