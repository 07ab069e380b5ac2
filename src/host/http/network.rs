//! This computer's addresses, and which of them phones are likeliest to reach. Nothing is sent to find that out.

use crate::host::awake::{self, AskToStayAwake};
use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr},
    process::Command,
    time::Duration,
};

/// A VPN may have the default route, and still no phone can come that way.
const TUNNELS: [&str; 9] = ["tun", "utun", "tap", "wg", "tailscale", "ppp", "ipsec", "openvpn", "wireguard"];
const VIRTUAL: [&str; 9] = ["docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox"];
const WIRELESS: [&str; 3] = ["wl", "wi-fi", "en0"];

/// Where to listen, and what a server asks of this computer. Tests bring their own.
#[derive(Clone, Copy)]
pub struct Network {
    pub listen_on: IpAddr,
    /// Tried first, so that the address is the same from one evening to the next.
    pub usual_port: u16,
    /// The addresses to offer, the likeliest first, when listening on this one.
    pub addresses: fn(IpAddr) -> Vec<IpAddr>,
    /// How long until they are read again.
    pub addresses_last: Duration,
    pub stay_awake: AskToStayAwake,
}

impl Network {
    pub const EVERY_ADDRESS: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

    /// No phone can reach it, and it asks nothing of the system.
    pub fn loopback() -> Self {
        Self { usual_port: 0, ..Self::of_this_computer(Ipv4Addr::LOCALHOST.into()) }
    }

    pub fn of_this_computer(listen_on: IpAddr) -> Self {
        let stay_awake: AskToStayAwake = if listen_on.is_loopback() { || Box::new(()) } else { awake::ask_the_system };
        Self { listen_on, usual_port: 8642, addresses, addresses_last: Duration::from_secs(5), stay_awake }
    }
}

fn addresses(listen_on: IpAddr) -> Vec<IpAddr> {
    if !listen_on.is_unspecified() {
        return vec![listen_on];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|it| it.is_oper_up() && it.ip().is_ipv4() == listen_on.is_ipv4());
    likeliest_first(usable.map(|it| (it.ip(), it.name)).collect(), listen_on, routing_table)
}

/// As the system prints it, or nothing.
fn routing_table() -> String {
    let printed_by = |command: &mut Command| {
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
        }
        command.output().map(|output| String::from_utf8_lossy(&output.stdout).into_owned())
    };
    let table = match std::env::consts::OS {
        "windows" => printed_by(Command::new("route.exe").args(["print", "-4", "0.0.0.0"])),
        "linux" => std::fs::read_to_string("/proc/net/route"),
        _ => printed_by(Command::new("/sbin/route").args(["-n", "get", "default"])),
    };
    table.unwrap_or_default()
}

/// The cost of each default route, and its interface's name, or on Windows its address.
fn default_routes(table: &str) -> impl Iterator<Item = (u32, &str)> {
    table.lines().filter_map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [name, "00000000", _, _, _, _, metric, "00000000", ..] => Some((metric.parse().ok()?, name)),
        ["0.0.0.0", "0.0.0.0", .., address, metric] => Some((metric.parse().ok()?, address)),
        ["interface:", name] => Some((0, name)),
        _ => None,
    })
}

/// Takes each address with its interface's name. The loopback address is offered only if there is no other.
fn likeliest_first(
    mut interfaces: Vec<(IpAddr, String)>,
    listen_on: IpAddr,
    routing_table: impl FnOnce() -> String,
) -> Vec<IpAddr> {
    interfaces.retain(|(address, _)| match address {
        IpAddr::V4(address) => !address.is_loopback(),
        IpAddr::V6(address) => !address.is_loopback() && !address.is_unicast_link_local(),
    });
    let table = if interfaces.len() > 1 { routing_table() } else { String::new() };
    interfaces.sort_by_cached_key(|(address, name)| {
        let is_one_of = |kinds: &[&str]| kinds.iter().any(|kind| name.to_lowercase().starts_with(kind));
        let routes = default_routes(&table).filter(|&(_, way)| way == name || way == address.to_string());
        let cost = routes.map(|(cost, _)| cost).min().filter(|_| !is_one_of(&TUNNELS)).unwrap_or(u32::MAX);
        let range = match address {
            IpAddr::V4(address) if address.octets()[..2] == [192, 168] => 0,
            IpAddr::V4(address) if address.is_private() => 1,
            IpAddr::V4(address) if address.is_link_local() => 3,
            _ => 2,
        };
        (range == 3, cost, is_one_of(&TUNNELS) || is_one_of(&VIRTUAL), !is_one_of(&WIRELESS), range)
    });
    let loopback = if listen_on.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() };
    if interfaces.is_empty() { vec![loopback] } else { interfaces.into_iter().map(|(address, _)| address).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Interface = (&'static str, &'static str);

    fn offered(interfaces: &[Interface], table: &str) -> Vec<String> {
        let interfaces = interfaces.iter().map(|(address, name)| (address.parse().unwrap(), name.to_string()));
        let found = likeliest_first(interfaces.collect(), Network::EVERY_ADDRESS, || table.into());
        found.iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn with_no_route_the_home_network_comes_before_virtual_ones() {
        let cases: [(&[Interface], &[&str]); 4] = [
            (&[("127.0.0.1", "lo"), ("172.17.0.1", "docker0"), ("10.0.0.7", "eth0")], &["10.0.0.7", "172.17.0.1"]),
            (&[("192.168.56.1", "VirtualBox Host-Only"), ("10.1.2.3", "Wi-Fi")], &["10.1.2.3", "192.168.56.1"]),
            (&[("169.254.3.3", "wlan1"), ("192.168.1.9", "enp3s0")], &["192.168.1.9", "169.254.3.3"]),
            (&[("127.0.0.1", "lo")], &["127.0.0.1"]),
        ];
        for (interfaces, expected) in cases {
            assert_eq!(offered(interfaces, ""), expected);
        }
    }

    #[test]
    fn the_cheapest_default_route_comes_first_unless_it_is_a_tunnel() {
        let linux = "Iface\tDestination\tGateway\tFlags\tRefCnt\tUse\tMetric\tMask\tMTU\tWindow\tIRTT
            tun0\t00000000\t0100080A\t0003\t0\t0\t50\t00000000\t0\t0\t0
            wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0
            wlan0\t0001A8C0\t00000000\t0001\t0\t0\t1\t00FFFFFF\t0\t0\t0
            eth0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0\t0\t0";
        let windows = "Aktive Routen:\r
                 Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
                      0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     25\r
            Ständige Routen:\r
                      0.0.0.0          0.0.0.0      192.168.1.1  Standard\r";
        let mac = "   route to: default\n    gateway: 10.0.0.1\n  interface: en5\n      flags: <UP,GATEWAY,DONE>";
        let cases = [
            (linux, ["tun0", "wlan0", "eth0"]),
            (windows, ["WireGuard Tunnel", "Ethernet 2", "vEthernet (External)"]),
            (mac, ["utun3", "en0", "en5"]),
        ];
        for (table, [tunnel, other, routed]) in cases {
            let interfaces = [("10.8.0.2", tunnel), ("192.168.1.9", other), ("10.0.0.7", routed)];
            assert_eq!(offered(&interfaces, table), ["10.0.0.7", "192.168.1.9", "10.8.0.2"], "{table}");
        }
    }
}
