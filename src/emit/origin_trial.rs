//! Origin-trial tokens. A browser ignores a token that does not fit without a word, so the build
//! has to say it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use url::Url;

use crate::Diagnostic;
use crate::address::BaseUrl;
use crate::fields::Located;

const FEATURE: &str = "WebMCP";
/// A version byte and the signature, which only the browser's maker can verify.
const SIGNED_BYTES: usize = 1 + 64;
const NOTICE: SignedDuration = SignedDuration::from_hours(14 * 24);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TrialToken {
    origin: String,
    feature: String,
    /// In Unix seconds.
    expiry: i64,
    #[serde(default)]
    is_subdomain: bool,
    #[serde(default)]
    is_third_party: bool,
}

/// The token as it belongs in a page: without the breaks that wrapping a long line adds.
pub fn unwrapped(token: &str) -> String {
    token.split_whitespace().collect()
}

pub fn is_for_webmcp(token: &str) -> bool {
    TrialToken::decode(token).is_ok_and(|token| token.feature == FEATURE)
}

/// Every reason why a browser would ignore one of `tokens`, now or soon, on a site at `base_url`.
pub fn audit(
    tokens: &[Located<String>],
    base_url: Option<&BaseUrl>,
    now: Timestamp,
) -> Vec<Diagnostic> {
    let site = base_url.and_then(|base| base.origin.as_deref());
    let audit_one = |token: &Located<String>| {
        let found = match TrialToken::decode(&token.value) {
            Ok(decoded) => decoded.faults(site, now),
            Err(cause) => {
                vec![Diagnostic::error(format!("this is not an origin-trial token: {cause}")).help(
                    "paste the whole token from the trial's registration page, and only that",
                )]
            }
        };
        found.into_iter().map(|fault| fault.at(token.place.clone())).collect::<Vec<_>>()
    };
    tokens.iter().flat_map(audit_one).collect()
}

impl TrialToken {
    fn decode(text: &str) -> Result<Self, &'static str> {
        let bytes =
            STANDARD.decode(unwrapped(text)).map_err(|_| "it is not base64, or is cut short")?;
        let rest = bytes.get(SIGNED_BYTES..).and_then(<[u8]>::split_first_chunk);
        let (length, payload) = rest.ok_or("it is too short")?;
        if u32::from_be_bytes(*length) as usize != payload.len() {
            return Err("its length is not the one it states");
        }
        serde_json::from_slice(payload).map_err(|_| "it names no origin, feature and expiry")
    }

    fn faults(&self, site: Option<&str>, now: Timestamp) -> Vec<Diagnostic> {
        let faults =
            [self.wrong_feature(), self.third_party(), self.wrong_origin(site), self.expiring(now)];
        faults.into_iter().flatten().collect()
    }

    fn wrong_feature(&self) -> Option<Diagnostic> {
        (self.feature != FEATURE).then(|| {
            let feature = &self.feature;
            Diagnostic::warning(format!(
                "this origin-trial token is for the feature `{feature}`, not `{FEATURE}`"
            ))
            .help("register the site for the WebMCP trial, and use that token")
        })
    }

    fn third_party(&self) -> Option<Diagnostic> {
        self.is_third_party.then(|| {
            Diagnostic::warning("this is a third-party origin-trial token, which a page cannot use")
                .help("register again without third-party matching")
        })
    }

    fn wrong_origin(&self, site: Option<&str>) -> Option<Diagnostic> {
        let origin = &self.origin;
        let Some(site) = site else {
            let message = format!("this origin-trial token works only on the origin {origin}");
            let help = "set `base_url` or pass --base-url to have it compared with the site's";
            return Some(Diagnostic::note(message).help(help));
        };
        (!self.covers(site)).then(|| {
            Diagnostic::warning(format!(
                "this origin-trial token is for the origin {origin}, but the site is at {site}"
            ))
            .help(format!("register {site} for the trial, or correct the base URL"))
        })
    }

    fn covers(&self, site: &str) -> bool {
        let (Ok(own), Ok(site)) = (Url::parse(&self.origin), Url::parse(site)) else {
            return false;
        };
        let hosts = site.host_str().zip(own.host_str());
        let prefix = hosts.and_then(|(site, own)| site.strip_suffix(own));
        own.scheme() == site.scheme()
            && own.port() == site.port()
            && prefix.is_some_and(|p| p.is_empty() || (self.is_subdomain && p.ends_with('.')))
    }

    fn expiring(&self, now: Timestamp) -> Option<Diagnostic> {
        let expiry = Timestamp::from_second(self.expiry).ok()?;
        let day = TimeZone::UTC.to_datetime(expiry).date();
        let left = expiry.duration_since(now);
        let message = if !left.is_positive() {
            format!("this origin-trial token expired on {day}")
        } else if left <= NOTICE {
            format!("this origin-trial token expires on {day}, within 14 days")
        } else {
            return None;
        };
        Some(Diagnostic::warning(message).help("renew it on the trial's registration page"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;
    use crate::diagnostic::{Place, Severity};

    const NOW: i64 = 1_800_000_000;
    const DAY: i64 = 86_400;
    const SITE: &str = "https://example.org/sub/";

    fn token(changes: Value) -> String {
        let mut payload = json!({
            "origin": "https://example.org:443", "feature": "WebMCP", "expiry": NOW + 15 * DAY,
        });
        payload.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let payload = payload.to_string().into_bytes();
        let length = (payload.len() as u32).to_be_bytes();
        STANDARD.encode([&[3; SIGNED_BYTES][..], &length, &payload].concat())
    }

    fn found(token: &str, site: &str) -> Vec<Diagnostic> {
        let token = Located { value: token.to_owned(), place: Place::file("toolmatter.yaml") };
        audit(&[token], Some(&site.parse().unwrap()), Timestamp::from_second(NOW).unwrap())
    }

    #[test]
    fn a_fitting_token_passes_even_when_wrapped() {
        let token = token(json!({}));
        assert_eq!(found(&token, SITE), []);
        assert_eq!(found(&format!("{}\n {}\n", &token[..50], &token[50..]), SITE), []);
    }

    #[test]
    fn each_silent_failure_is_a_warning() {
        for (changes, wanted) in [
            (json!({"feature": "WebGPU"}), "`WebGPU`"),
            (json!({"isThirdParty": true}), "third-party"),
            (json!({"origin": "https://www.example.org:443"}), "www.example.org"),
            (json!({"origin": "https://example.org:8443"}), "8443"),
            (json!({"origin": "http://example.org:80"}), "http://"),
            (json!({"expiry": NOW}), "expired on 2027-01-15"),
            (json!({"expiry": NOW + 14 * DAY}), "expires on 2027-01-29"),
        ] {
            let found = found(&token(changes), SITE);
            assert_eq!(found.len(), 1, "{found:?}");
            assert_eq!(found[0].severity, Severity::Warning);
            assert!(found[0].message.contains(wanted), "{}", found[0]);
        }
    }

    #[test]
    fn only_a_subdomain_token_covers_subdomains() {
        let wide = token(json!({"isSubdomain": true}));
        assert_eq!(found(&wide, "https://a.b.example.org"), []);
        assert_eq!(found(&wide, "https://notexample.org").len(), 1);
        assert_eq!(found(&token(json!({})), "https://a.example.org").len(), 1);
    }

    #[test]
    fn an_unknown_origin_is_a_note() {
        assert_eq!(found(&token(json!({})), "/sub/")[0].severity, Severity::Note);
    }

    #[test]
    fn a_token_cut_anywhere_is_an_error() {
        let token = token(json!({}));
        for end in 0..token.len() {
            assert_eq!(found(&token[..end], SITE)[0].severity, Severity::Error);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_origin_and_expiry_are_reported_without_panic(origin: String, expiry: i64) {
            let found = found(&token(json!({"origin": origin, "expiry": expiry})), SITE);
            prop_assert!(found[0].message.contains("for the origin"));
        }
    }
}
