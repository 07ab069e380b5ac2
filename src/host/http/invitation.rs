//! Where phones can reach the host, and how they are told.

use crate::{
    engine::Colour,
    picture::{
        Picture,
        svg::{Document, Layer},
    },
};
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use fast_qr::{ECL, QRBuilder};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

pub const NOBODY_CAME: &str = "Nobody has connected yet. The phones must be on the same Wi-Fi as this computer, and not on mobile \
    data. A guest or school network often keeps devices apart: try a phone’s hotspot. A firewall or a VPN on this computer may \
    also be in the way: allow Gridsmith on private networks.";

/// The margin that scanners need, in modules.
const QUIET_ZONE: usize = 4;

/// Where to listen, and how to learn this computer's addresses. Tests bring their own.
#[derive(Clone, Copy)]
pub struct Network {
    pub listen_on: IpAddr,
    /// Tried first, so that the address is the same from one evening to the next.
    pub usual_port: u16,
    /// The addresses to offer, the likeliest first, when listening on this one.
    pub addresses: fn(IpAddr) -> Vec<IpAddr>,
}

impl Network {
    pub const EVERY_ADDRESS: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

    /// No phone can reach it.
    pub fn loopback() -> Self {
        Self { usual_port: 0, ..Self::of_this_computer(Ipv4Addr::LOCALHOST.into()) }
    }

    pub fn of_this_computer(listen_on: IpAddr) -> Self {
        let addresses = |listen_on: IpAddr| {
            if !listen_on.is_unspecified() {
                return vec![listen_on];
            }
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            let usable = interfaces.filter(|interface| interface.ip().is_ipv4() == listen_on.is_ipv4());
            likeliest_first(usable.map(|interface| (interface.ip(), interface.name)).collect(), listen_on)
        };
        Self { listen_on, usual_port: 8642, addresses }
    }
}

/// Takes each address with its interface's name. The loopback address is offered only if there is no other.
fn likeliest_first(mut interfaces: Vec<(IpAddr, String)>, listen_on: IpAddr) -> Vec<IpAddr> {
    const VIRTUAL: [&str; 14] = [
        "docker",
        "br-",
        "bridge",
        "veth",
        "virbr",
        "vmnet",
        "vmware",
        "vbox",
        "virtualbox",
        "tun",
        "utun",
        "tap",
        "wg",
        "tailscale",
    ];
    const WIRELESS: [&str; 3] = ["wl", "wi-fi", "en0"];
    interfaces.retain(|(address, _)| match address {
        IpAddr::V4(address) => !address.is_loopback(),
        IpAddr::V6(address) => !address.is_loopback() && !address.is_unicast_link_local(),
    });
    interfaces.sort_by_key(|(address, name)| {
        let is_one_of = |kinds: &[&str]| kinds.iter().any(|kind| name.to_lowercase().starts_with(kind));
        let range = match address {
            IpAddr::V4(address) if address.octets()[..2] == [192, 168] => 0,
            IpAddr::V4(address) if address.is_private() => 1,
            IpAddr::V4(address) if address.is_link_local() => 3,
            _ => 2,
        };
        (range == 3, is_one_of(&VIRTUAL), !is_one_of(&WIRELESS), range)
    });
    let loopback = if listen_on.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { std::net::Ipv6Addr::LOCALHOST.into() };
    if interfaces.is_empty() { vec![loopback] } else { interfaces.into_iter().map(|(address, _)| address).collect() }
}

#[derive(Clone)]
pub struct Invitation {
    pub code: String,
    /// The likeliest first. Each ends in a slash.
    pub urls: Vec<String>,
    /// There is no network, so no phone can come.
    pub is_local: bool,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct PageInvitation {
    code: String,
    /// Each with its QR code as an SVG, the likeliest first.
    addresses: Vec<(String, Option<String>)>,
    advice: &'static str,
}

impl Invitation {
    pub(super) fn for_the_page(&self) -> PageInvitation {
        let addresses = self.urls.iter().map(|url| (url.clone(), self.qr_code(url).map(|qr| qr.to_svg())));
        PageInvitation { code: self.code.clone(), addresses: addresses.collect(), advice: NOBODY_CAME }
    }

    pub fn new(code: &str, network: Network, port: u16) -> Self {
        let addresses = (network.addresses)(network.listen_on);
        let urls = addresses.iter().map(|&address| format!("http://{}/", SocketAddr::new(address, port))).collect();
        Self { code: code.to_owned(), urls, is_local: addresses.iter().all(IpAddr::is_loopback) }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_virtual_ones() {
        type Interface = (&'static str, &'static str);
        let cases: [(&[Interface], &[&str]); 4] = [
            (&[("127.0.0.1", "lo"), ("172.17.0.1", "docker0"), ("10.0.0.7", "eth0")], &["10.0.0.7", "172.17.0.1"]),
            (&[("192.168.56.1", "VirtualBox Host-Only"), ("10.1.2.3", "Wi-Fi")], &["10.1.2.3", "192.168.56.1"]),
            (&[("169.254.3.3", "wlan1"), ("192.168.1.9", "enp3s0")], &["192.168.1.9", "169.254.3.3"]),
            (&[("127.0.0.1", "lo")], &["127.0.0.1"]),
        ];
        for (interfaces, expected) in cases {
            let interfaces = interfaces.iter().map(|(address, name)| (address.parse().unwrap(), name.to_string()));
            let found = likeliest_first(interfaces.collect(), Network::EVERY_ADDRESS);
            assert_eq!(found.iter().map(IpAddr::to_string).collect::<Vec<_>>(), expected);
        }
    }
}
