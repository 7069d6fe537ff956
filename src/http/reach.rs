//! Tells this machine and its network from the internet, and holds a connection to one of the two.

use std::net::{IpAddr, Ipv4Addr};

use ureq::config::Config;
use ureq::http::Uri;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::NextTimeout;

/// Whether `address` is one that the internet does not route.
pub fn is_local(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(v4) => match v4.octets() {
            // This network, shared address space, protocol assignments, benchmarks, and
            // everything from multicast up.
            [0, ..] | [100, 64..128, ..] | [192, 0, 0, _] | [198, 18..20, ..] | [224..=255, ..] => {
                true
            }
            _ => v4.is_loopback() || v4.is_private() || v4.is_link_local(),
        },
        IpAddr::V6(v6) => match v6.segments() {
            // NAT64 and 6to4 lead to the IPv4 address that they hold.
            [0x64, 0xff9b, 0, 0, 0, 0, high, low] | [0x2002, high, low, ..] => {
                is_local(Ipv4Addr::from(u32::from(high) << 16 | u32::from(low)).into())
            }
            [first, ..] => !(0x2000..0x4000).contains(&first),
        },
    }
}

/// Gives only the local addresses of a host, or only the others. A name that changes its address
/// after it was judged therefore leads nowhere.
#[derive(Debug)]
pub struct OneSide {
    pub local: bool,
    pub is_local: fn(IpAddr) -> bool,
}

impl Resolver for OneSide {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let found = DefaultResolver::default().resolve(uri, config, timeout)?;
        let is_proxy = config.proxy().is_some_and(|proxy| proxy.uri() == uri);
        let mut kept = self.empty();
        for address in &found {
            if is_proxy || (self.is_local)(address.ip()) == self.local {
                kept.push(*address);
            }
        }
        if kept.is_empty() { Err(ureq::Error::HostNotFound) } else { Ok(kept) }
    }
}
