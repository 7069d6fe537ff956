//! The kinds of link that are results of their own, and the words that people ask for them by.

use url::Url;

use crate::choose::Details;
use crate::conventions::cv_names;
use crate::html::items::{LabelledLink, LinkPlace};
use crate::words::letters;

/// Hosts on which people have profiles, each with its name.
const PROFILE_HOSTS: &str = "github.com=GitHub gitlab.com=GitLab codeberg.org=Codeberg bitbucket.org=Bitbucket \
    sr.ht=SourceHut linkedin.com=LinkedIn xing.com=XING twitter.com=Twitter x.com=Twitter bsky.app=Bluesky \
    mastodon.social=Mastodon threads.net=Threads facebook.com=Facebook instagram.com=Instagram youtube.com=YouTube \
    vimeo.com=Vimeo twitch.tv=Twitch tiktok.com=TikTok medium.com=Medium dev.to=DEV substack.com=Substack \
    stackoverflow.com=Stack_Overflow codepen.io=CodePen dribbble.com=Dribbble behance.net=Behance \
    kaggle.com=Kaggle huggingface.co=Hugging_Face leetcode.com=LeetCode devpost.com=Devpost orcid.org=ORCID \
    scholar.google=Google_Scholar researchgate.net=ResearchGate semanticscholar.org=Semantic_Scholar dblp.org=DBLP \
    keybase.io=Keybase t.me=Telegram reddit.com=Reddit flickr.com=Flickr soundcloud.com=SoundCloud \
    speakerdeck.com=Speaker_Deck zhihu.com=Zhihu weibo.com=Weibo";
/// A profile's path is one name, or starts with one of these.
const PROFILE_FOLDERS: [&str; 12] = [
    "in", "pub", "u", "user", "users", "people", "profile", "c", "channel", "author", "pid",
    "company",
];
/// These give each person a subdomain.
const OWN_SUBDOMAINS: [&str; 2] = ["substack.com", "medium.com"];

/// What people call an e-mail address and a telephone number in other languages than English.
const CONTACT_WORDS: [(&str, &str, &str); 11] = [
    ("de", "E-Mail-Adresse Kontakt", "Telefon Telefonnummer Kontakt"),
    ("es", "correo contacto", "teléfono contacto"),
    ("fr", "courriel", "téléphone"),
    ("it", "posta contatto", "telefono contatto"),
    ("ja", "メール 連絡先", "電話 連絡先"),
    ("ko", "이메일 연락처", "전화 연락처"),
    ("nl", "e-mailadres", "telefoon telefoonnummer"),
    ("pl", "kontakt", "telefon kontakt"),
    ("pt", "contato", "telefone contato"),
    ("ru", "почта контакты", "телефон контакты"),
    ("zh", "邮箱 邮件 联系", "电话 联系"),
];

/// What a link leads to.
pub struct Target {
    /// A whole URL, or a document's path below the site root.
    pub url: String,
    /// Its title where the link has no label.
    pub name: String,
    /// The address as people write it.
    pub shown: String,
    pub kinds: Vec<String>,
}

/// `file` is the path of one of the site's documents.
pub fn document(file: &str, label: &str) -> Target {
    let name = crate::paths::split_name(file).1;
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    // A file's name often has no sign between its words.
    let said = format!("{label} {}", stem.replace("CV", " CV ").replace("Resume", " Resume "));
    let kinds = cv_names(&said).iter().map(|&it| it.to_owned()).chain([extension.to_uppercase()]);
    let url = format!("/{}", crate::address::encode(file));
    Target { url, name: name.to_owned(), shown: name.to_owned(), kinds: kinds.collect() }
}

/// An e-mail address, a telephone number or a profile. `is_about_owner` is true on a page such as
/// the home page, where the content's links count too.
pub fn contact(link: &LabelledLink, is_about_owner: bool, page: &Details) -> Option<Target> {
    let url = Url::parse(&link.target)
        .ok()
        .filter(|_| is_about_owner || link.place != LinkPlace::Content)?;
    let shown = crate::address::decode(url.path()).trim().to_owned();
    let own =
        CONTACT_WORDS.into_iter().find(|(code, ..)| *code == page.language).unwrap_or_default();
    let (name, kinds) = match url.scheme() {
        // A `mailto:` without an address is a button that shares the page.
        "mailto" if shown.contains('@') => ("Email", ["email e-mail contact", own.1]),
        "tel" if shown.contains(char::is_numeric) => ("Phone", ["phone telephone contact", own.2]),
        "http" | "https" => return profile(link, &url, is_about_owner, &page.title),
        _ => return None,
    };
    let url = format!("{}:{}", url.scheme(), url.path());
    let kinds = kinds.iter().flat_map(|words| words.split_whitespace()).map(String::from).collect();
    Some(Target { url, name: name.to_owned(), shown, kinds })
}

fn profile(link: &LabelledLink, url: &Url, is_about_owner: bool, title: &str) -> Option<Target> {
    let host = url.host_str()?.trim_start_matches("www.");
    let names: Vec<&str> = url.path().split('/').filter(|name| !name.is_empty()).collect();
    // A subdomain counts only if it is a country's, as in `de.linkedin.com`, or is the profile.
    let (first, rest) = host.split_once('.')?;
    let is_at = |domain: &str| {
        host == domain
            || host.starts_with(&format!("{domain}."))
            || (rest == domain && (first.len() <= 2 || OWN_SUBDOMAINS.contains(&rest)))
    };
    let known =
        services().find(|(domain, _)| is_at(domain)).map(|(_, name)| name.replace('_', " "));
    let has_profile_path = match names[..] {
        [] => OWN_SUBDOMAINS.contains(&rest),
        [_] => true,
        [folder, ..] => PROFILE_FOLDERS.contains(&folder),
    };
    let label = letters(&link.label);
    // A full name that the page's title lacks is somebody else's, such as a co-author's.
    let is_handle = names.last().is_some_and(|handle| letters(handle) == label)
        && (!link.label.contains(' ') || letters(title).contains(&label));
    let names_service = known
        .iter()
        .flat_map(|it| it.split(' '))
        .chain([host])
        .any(|it| label.contains(&letters(it)));
    let is_known = known.is_some() && has_profile_path;
    let shares_page = url.query().is_some_and(|query| query.contains("http"))
        || names.iter().any(|it| it.starts_with("share") || *it == "intent");
    let is_profile = match link.place {
        _ if shares_page && !is_cv(&link.label) => false,
        // A link labelled as a CV counts on any host, such as one for sharing files.
        _ if is_cv(&link.label) && is_about_owner => true,
        _ if link.is_me || (is_known && names_service) => true,
        // Another page's frame may link to what only that page is about.
        _ if !is_about_owner => false,
        // What a theme credits stands in a sentence, as in "Made with …".
        LinkPlace::Menu => !link.is_in_sentence && label != "logo",
        LinkPlace::Footer => (link.is_icon || is_known) && !link.is_in_sentence,
        LinkPlace::Content => {
            // A link through a shortener shows where it leads only by its label.
            let is_service = || services().any(|(_, name)| letters(name) == label);
            (is_known && (link.is_icon || is_handle)) || (link.is_icon && is_service())
        }
    };
    let shown = format!("{host}{}", crate::address::decode(url.path()).trim_end_matches('/'));
    let kinds = known.iter().flat_map(|name| [name.clone(), "profile".to_owned()]);
    let kinds = kinds.chain(cv_names(&link.label).iter().map(|&it| it.to_owned())).collect();
    is_profile.then(|| Target {
        url: url.to_string(),
        name: known.unwrap_or(host.to_owned()),
        shown,
        kinds,
    })
}

/// The domain and the name of each of the [`PROFILE_HOSTS`].
fn services() -> impl Iterator<Item = (&'static str, &'static str)> {
    PROFILE_HOSTS.split(' ').filter_map(|entry| entry.split_once('='))
}

/// A longer label is the title of something about CVs.
fn is_cv(label: &str) -> bool {
    label.split_whitespace().count() <= 4 && !cv_names(label).is_empty()
}
